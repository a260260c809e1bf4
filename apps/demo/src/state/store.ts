import type { Table } from '@legr/table';
import { computed, signal } from '@preact/signals-core';
import { plain } from '../edit/cells';
import { begin, type History } from '../edit/history';
import { rangeOf, type Slot } from '../edit/slots';
import type { SideText } from '../edit/tables';
import { uprightSegments } from '../reading';
import type { Doc, Step, Summary, Truth } from './storage';

export interface Notice {
  /** `done` goes away by itself. */
  kind: 'error' | 'remark' | 'done';
  text: string;
  /** A file that needs a password. */
  locked?: File;
  /** Does again what failed for a reason that may pass. */
  retry?: () => unknown;
}

export type Field = 'cell' | SideText;
export type Tab = 'table' | 'method' | 'compare';

export const idOf = ({ name, size, lastModified }: File): string => [name, size, lastModified].join(':');

export const doc = signal<Doc>();
export const history = signal<History<Step>>(begin({ tables: [] }));
export const truths = signal<Truth[]>([]);
/** Whether a person has ever changed the open document's tables, even if that has been undone. */
export const corrected = signal(false);
/** Whether the browser's storage lacks the open document as it now is. */
export const unkept = signal(false);
export const saved = signal<Summary[]>([]);
/** The user's own weights, in place of the shipped ones. */
export const weights = signal<File>();
/** Tells the weights in use from others. */
export const modelId = computed(() => (weights.value ? idOf(weights.value) : 'shipped'));
export const notice = signal<Notice>();

export const tab = signal<Tab>('table');
export const pageIndex = signal(0);
export const tableIndex = signal(0);
export const wholePage = signal(false);
export const drawing = signal(false);
/** The corners of the region that is being drawn. */
export const sketch = signal<[from: DOMPoint, to: DOMPoint]>();

/** The selection runs from `anchor` to `focus`. */
export const selection = signal<{ anchor: Slot; focus: Slot }>();
/** Stands in for the Shift key on a touch screen. */
export const extending = signal(false);
export const hovered = signal<Slot>();
/** What is being typed in, if anything is, and the text so far. */
export const field = signal<Field>();
export const draft = signal('');
/** The segment that waits to be put into another cell. */
export const picked = signal<number>();

export const tables = computed(() => history.value.present.tables);
/** The tables are as the model gave them, with weights that are not in use now. */
export const isOutdated = computed(() => ![undefined, modelId.value].includes(history.value.present.model));
export const table = computed<Table | undefined>(() => tables.value[tableIndex.value]);
export const page = computed(() => doc.value?.pages[pageIndex.value]);
export const upright = computed(() => uprightSegments(doc.value?.pages ?? []));
export const result = computed(() => doc.value && { ...doc.value.result, tables: tables.value.map(plain) });
export const range = computed(() => {
  const { value } = selection;
  return value && table.value && rangeOf(table.value, value.anchor, value.focus);
});
