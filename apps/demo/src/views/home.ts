import { html, nothing } from 'lit-html';
import { FileText, FileUp, GraduationCap, ShieldCheck, Trash2 } from 'lucide';
import { forgetDocument, openFile, openSample, openSaved } from '../state/documents';
import { saveAllCorrections } from '../state/exporting';
import type { Summary } from '../state/storage';
import { saved } from '../state/store';
import { attempt, button, count, icon, pickFile, type View } from './parts';

const URLS = import.meta.glob<string>('../../../../samples/*.{png,jpg,pdf}', {
  query: '?url',
  import: 'default',
  eager: true,
});

const SAMPLES = {
  'ruled.png': 'Ruled',
  'spans.png': 'Borderless, with spans',
  'financial.png': 'Financial',
  'wrapped.png': 'Wrapped text',
  'scan.jpg': 'Skewed scan',
  'report.pdf': 'PDF of two pages',
};

export const chooseDocument = (): void => pickFile('.pdf,.png,.jpg,.jpeg,.webp,.tif,.tiff', openFile);

function sample([name, label]: [string, string]): View {
  const url = URLS[`../../../../samples/${name}`];
  return html`<button type="button" class="sample" @click=${attempt(() => openSample(name, url))}>
    <span class="thumbnail">${name.endsWith('.pdf') ? icon(FileText) : html`<img src=${url} alt="" />`}</span>
    ${label}
  </button>`;
}

function savedItem({ id, name, tables, changed }: Summary): View {
  const when = new Date(changed).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  const forget = (): unknown =>
    confirm(`Delete ${name} and its corrections from this browser?`) && forgetDocument(id);
  return html`<li class="inline">
    ${button(name, () => openSaved(id), { icon: FileText, kind: 'quiet' })}
    <span class="muted grow">${count(tables, 'table')} · ${when}</span>
    ${button(`Delete ${name}`, forget, { icon: Trash2, kind: 'bare' })}
  </li>`;
}

function savedList(): View {
  if (saved.value.length === 0) return nothing;
  return html`<section>
    <div class="inline">
      <h2 class="grow">Your corrections, kept in this browser</h2>
      ${button('Save all for fine-tuning', saveAllCorrections, { icon: GraduationCap })}
    </div>
    <ul class="saved">
      ${saved.value.map(savedItem)}
    </ul>
  </section>`;
}

export function home(): View {
  return html`<main class="home">
    <div class="hero">
      <h1>Tables out of images and PDFs</h1>
      <p>
        A graph network finds the rows, columns, spans and header. Watch it work, correct it, and take the
        result to a spreadsheet.
      </p>
    </div>
    <div class="dropzone">
      ${icon(FileUp)}
      <p>
        <b>Drop a file here, or paste a screenshot</b><br /><span class="muted"
          >PDF, PNG, JPEG, WebP or TIFF</span
        >
      </p>
      ${button('Choose a file', chooseDocument, { kind: 'primary' })}
      <p class="inline muted">${icon(ShieldCheck)}Your document stays on this device.</p>
    </div>
    <section>
      <h2>Or try a sample</h2>
      <div class="samples">${Object.entries(SAMPLES).map(sample)}</div>
    </section>
    ${savedList()}
  </main>`;
}
