import type { Edit } from '@legr/metrics';
import { toHtml, type Table } from '@legr/table';
import { html, nothing } from 'lit-html';
import type { Comparison } from '../compare';
import { comparison, ignoreHeader, setTruth, truth } from '../state/comparing';
import { button, count, swatch, type View } from './parts';
import { plainTable } from './table-markup';

const KINDS: Partial<Record<Edit['kind'], string>> = {
  misread: 'Other text',
  respanned: 'Other spans',
  inserted: 'Extra',
  dropped: 'Missing',
};

/** A table copied from a page or a spreadsheet comes as HTML, beside a plain text that has lost its cells. */
function paste(event: ClipboardEvent): void {
  const [rich, plain] = ['text/html', 'text/plain'].map((type) => event.clipboardData?.getData(type) ?? '');
  if (/<table/i.test(plain) || !/<table/i.test(rich)) return;
  event.preventDefault();
  setTruth(rich);
}

function side(title: string, shown: Table, edits: Edit[], name: 'pred' | 'truth'): View {
  const kinds = new Map(edits.map((edit) => [`${edit[name]?.row} ${edit[name]?.col}`, edit.kind]));
  return html`<h3>${title}</h3>
    ${plainTable(shown, title, ({ row, col }) => {
      const kind = kinds.get(`${row} ${col}`);
      return kind ? { classes: { [kind]: true } } : {};
    })}`;
}

function outcome(shown: Table, { edits, chosen: [index, total], ...scored }: Comparison): View {
  const headers = !ignoreHeader.value && shown.headerRows !== scored.truth.headerRows;
  const choice = html`<p class="muted">
    Of the ${total} tables pasted, table ${index + 1} is most like this one.
  </p>`;
  return html`${total > 1 ? choice : nothing}
    <dl class="scores" aria-live="polite">
      <div>
        <dt>TEDS</dt>
        <dd>${scored.teds.toFixed(4)}</dd>
      </div>
      <div>
        <dt>TEDS-S, structure only</dt>
        <dd>${scored.structure.toFixed(4)}</dd>
      </div>
      <div>
        <dt>Differences</dt>
        <dd>${edits.length}</dd>
      </div>
    </dl>
    <div class="inline muted">${Object.entries(KINDS).map(([kind, label]) => swatch(kind, label))}</div>
    ${
      headers
        ? html`<p class="muted">
            The header has ${count(shown.headerRows, 'row')} here, and ${scored.truth.headerRows} in the
            truth.
          </p>`
        : nothing
    }
    ${side('Recognized', shown, edits, 'pred')}${side('Truth', scored.truth, edits, 'truth')}`;
}

export function comparePanel(shown: Table): View {
  const scored = comparison.value;
  return html`<label for="truth"
      >Paste the true table as HTML, or copy it from a web page or a spreadsheet</label
    >
    <textarea
      id="truth"
      rows="3"
      spellcheck="false"
      placeholder="<table><tr><td>…"
      .value=${truth.value}
      @input=${(event: Event) => setTruth((event.target as HTMLTextAreaElement).value)}
      @paste=${paste}
    ></textarea>
    <div class="inline">
      <label class="inline grow">
        <input
          type="checkbox"
          .checked=${ignoreHeader.value}
          @change=${() => (ignoreHeader.value = !ignoreHeader.value)}
        />
        Ignore which rows are the header
      </label>
      ${button('Start from the recognized table', () => setTruth(toHtml(shown)), { kind: 'quiet' })}
    </div>
    ${
      scored instanceof Error
        ? html`<p class="problem" role="alert">No score: ${scored.message}.</p>`
        : scored && outcome(shown, scored)
    }`;
}
