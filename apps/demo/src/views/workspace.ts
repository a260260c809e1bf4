import { html, nothing } from 'lit-html';
import {
  ArrowLeft,
  Copy,
  Download,
  GitCompareArrows,
  GraduationCap,
  SearchX,
  Table2,
  Waypoints,
} from 'lucide';
import { FORMATS } from '../export/files';
import type { PageView } from '../reading';
import { TOOLBAR } from '../state/commands';
import { recognizeAgain } from '../state/documents';
import { addRegion } from '../state/editing';
import { copyTable, downloadAs, saveCorrections } from '../state/exporting';
import { OTHER_SCRIPT } from '../state/jobs';
import { neighbours, showPage, showTable } from '../state/navigation';
import type { Doc } from '../state/storage';
import { doc as open, drawing, isOutdated, tab, table, tableIndex, tables, type Tab } from '../state/store';
import { comparePanel } from './compare';
import { commandButton, editor } from './editor';
import { PANEL_ID } from './focus';
import { methodPanel } from './method';
import { pagePane } from './page';
import { button, emptyState, icon, menu, stepper, type View } from './parts';

const TABS = [
  { id: 'table', label: 'Table', symbol: Table2 },
  { id: 'method', label: 'Method', symbol: Waypoints },
  { id: 'compare', label: 'Compare', symbol: GitCompareArrows },
] as const;

function tabKey(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  tab.value = TABS[(TABS.findIndex(({ id }) => id === tab.value) + step + TABS.length) % TABS.length].id;
  document.getElementById(`tab-${tab.value}`)?.focus();
}

function tabs(): View {
  const one = ({ id, label, symbol }: (typeof TABS)[number]): View =>
    html`<button
      type="button"
      role="tab"
      id="tab-${id}"
      aria-selected=${tab.value === id}
      tabindex=${tab.value === id ? 0 : -1}
      @click=${() => (tab.value = id)}
    >
      ${icon(symbol)}${label}
    </button>`;
  return html`<div class="tabs" role="tablist" aria-label="Views" @keydown=${tabKey}>${TABS.map(one)}</div>`;
}

function noTable({ number, width, height, segments }: PageView): View {
  const [undo] = TOOLBAR.History;
  const back = undo.enabled() ? commandButton(undo) : nothing;
  const pages = open.value?.pages.length ?? 1;
  const title =
    pages > 1 && tables.value.length === 0
      ? `No table on any of the ${pages} pages`
      : 'No table on this page';
  if (segments.length === 0) {
    const unread = open.value?.result.unreadPages?.includes(number);
    if (unread) return emptyState(SearchX, 'This page was not read', OTHER_SCRIPT, back);
    return emptyState(SearchX, title, 'This page has no readable text.', back);
  }
  const actions = html`${button('Draw round a table', () => (drawing.value = true), { kind: 'primary' })}
  ${button('The whole page is one table', () => addRegion([0, 0, width, height]))} ${back}`;
  return emptyState(SearchX, title, 'If you see one, show the model where it is.', actions);
}

function banner(text: string, action: View): View {
  return html`<div class="inline banner" role="status"><span class="grow">${text}</span>${action}</div>`;
}

function unreadBanner({ result: { unreadPages } }: Doc, view: PageView): View {
  if (!unreadPages) return nothing;
  const next = unreadPages.find((number) => number > view.number) ?? unreadPages[0];
  return banner(
    `Not all was read on page ${unreadPages.join(', ')}, so tables may be missing. ${OTHER_SCRIPT}`,
    button(`Show page ${next}`, () => showPage(next - 1)),
  );
}

function outdatedBanner(): View {
  if (!isOutdated.value) return nothing;
  return banner(
    'These tables come from other weights than those in use.',
    button('Use the present weights', () => recognizeAgain()),
  );
}

function panel(view: PageView): View {
  const panels: Record<Tab, typeof editor> = { table: editor, method: methodPanel, compare: comparePanel };
  return table.value ? panels[tab.value](table.value) : noTable(view);
}

function actions(): View {
  const none = tables.value.length === 0;
  return html`${button('Copy', copyTable, { icon: Copy, kind: 'primary', disabled: !table.value })}
  ${menu(
    'Download',
    Download,
    FORMATS.map((format) =>
      button(format.label, () => downloadAs(format), { disabled: format.single ? !table.value : none }),
    ),
  )}
  ${button('Save for fine-tuning', saveCorrections, { icon: GraduationCap, disabled: none })}`;
}

export function workspace(doc: Doc, view: PageView): View {
  return html`<main class="workspace" tabindex="-1">
    <div class="inline document">
      ${button('Back to the start', () => history.back(), { icon: ArrowLeft, kind: 'bare' })}
      <h1 class="grow">${doc.file.name}</h1>
      <div class="inline">${actions()}</div>
    </div>
    ${unreadBanner(doc, view)} ${outdatedBanner()} ${pagePane(doc, view)}
    <section class="pane" aria-label="Table">
      <header>
        ${tabs()}${stepper('Table', tableIndex.value, tables.value.length, showTable, neighbours.value)}
      </header>
      <div id=${PANEL_ID} class="panel" tabindex="-1" role="tabpanel" aria-labelledby="tab-${tab.value}">
        ${panel(view)}
      </div>
    </section>
  </main>`;
}
