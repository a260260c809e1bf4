import { readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import * as metrics from '@legr/metrics';
import * as legrTable from '@legr/table/internal';
import { InputError, parseResult, toJson, type Table } from '@legr/table';
import { unzipSync } from 'fflate';
import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { setText } from '../edit/cells';
import { redo, undo, type History } from '../edit/history';
import { mergeCells } from '../edit/merge';
import { splitCells } from '../edit/split';
import { lines, sample } from '../edit/testing';
import { insertTrack } from '../edit/tracks';
import type { Engine } from '../engine/engine';
import * as files from '../export/files';
import type { PageView } from '../reading';

/** Three pages: a table, no table, a table. */
const first = sample(['A|B', 'c|d']);
const last = sample(['E|F', 'g|h'], [0, 0], first.segments);
const { segments } = first;
const tables = [first.table, last.table];
const pages = [1, 2, 3].map((number) => ({
  number,
  segments: segments.filter(({ page }) => page === number),
}));
const reading = { result: { version: 1, source: '', segments, tables }, pages: pages as PageView[] };
const file = (name = 'a.pdf') => new File(['bytes'], name, { lastModified: 1 });
const other = tables.map((table) => ({ ...table, caption: 'By other weights' }));

let engine: Partial<Engine>;
let launches: number;
let downloads: Uint8Array[];
let channels: FakeChannel[];

/** Delivers only when `deliver` is called, so that a test can make a tab miss the news. */
class FakeChannel {
  onmessage?: (event: { data: string }) => void;
  readonly inbox: string[] = [];
  constructor() {
    channels.push(this);
  }
  postMessage(data: string) {
    for (const channel of channels) if (channel !== this) channel.inbox.push(data);
  }
}

/** Lets the fake storage, which takes a turn of the event loop for each step, finish all its work. */
async function settle() {
  for (let turn = 0; turn < 100; turn++) await new Promise(setImmediate);
}

async function deliver() {
  await settle();
  for (const channel of channels) for (const data of channel.inbox.splice(0)) channel.onmessage?.({ data });
  await settle();
}

// The real packages, which need not be loaded anew for each tab.
jest.unstable_mockModule('@legr/metrics', () => metrics);
for (const entry of ['@legr/table', '@legr/table/internal']) jest.unstable_mockModule(entry, () => legrTable);
jest.unstable_mockModule('../export/files', () => ({
  ...files,
  download: (_: string, content: Uint8Array) => downloads.push(content),
}));
jest.unstable_mockModule('../export/gexf', () => ({ toGexf: undefined }));
jest.unstable_mockModule('../engine/launch', () => ({
  launch() {
    launches++;
    return { engine: Promise.resolve(engine), crashed: new Promise(() => undefined), end: () => undefined };
  },
}));

/** The page's state, as new as in another tab. With the `session` of an earlier one, it is that tab reloaded. */
async function openTab(session = new Map<string, string>()) {
  jest.resetModules();
  const tab = {
    ...(await import('./store')),
    ...(await import('./jobs')),
    ...(await import('./storage')),
    ...(await import('./navigation')),
    ...(await import('./keeping')),
    ...(await import('./editing')),
    ...(await import('./documents')),
    ...(await import('./comparing')),
    ...(await import('./exporting')),
    session,
    type(row: number, col: number, text: string) {
      tab.select({ row, col });
      tab.startTyping('cell', text);
      tab.finishTyping();
    },
    shown: () => lines(tab.table.value!),
  };
  const sessionStorage = {
    getItem: (key: string) => session.get(key),
    setItem: (key: string, value: string) => session.set(key, value),
    removeItem: (key: string) => void session.delete(key),
  };
  Object.assign(globalThis, { sessionStorage });
  await (await import('./session')).restore();
  return tab;
}

async function tabWithFile() {
  const tab = await openTab();
  await tab.openFile(file());
  await deliver();
  return tab;
}

async function storedTexts(tab: Awaited<ReturnType<typeof openTab>>) {
  await settle();
  const stored = await Promise.all((await tab.listDocuments()).map(({ id }) => tab.loadDocument(id)));
  return stored.map((entry) => lines(entry!.history.present.tables[0])[1]).sort();
}

beforeEach(() => {
  [launches, channels, downloads] = [0, [], []];
  engine = {
    read: async () => reading,
    recognize: async () => other,
    useWeights: async () => undefined,
    recognizeRegion: async () => first.table,
  };
  // A notice's timer would outlast the tests.
  const setTimeout = () => undefined;
  Object.assign(globalThis, {
    indexedDB: new IDBFactory(),
    BroadcastChannel: FakeChannel,
    structuredClone: clone,
    setTimeout,
  });
});

afterEach(settle);

/** Node's own clone makes objects of another realm than the test's, and in some versions a `Blob` of a `File`. */
function clone(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(clone);
  if (typeof value !== 'object' || value === null || value instanceof Blob) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, clone(item)]));
}

describe('one file in two tabs', () => {
  test('each tab goes on from the other’s corrections', async () => {
    const [a, b] = [await tabWithFile(), await tabWithFile()];
    a.type(1, 0, 'from a');
    await deliver();
    b.type(1, 1, 'from b');
    await deliver();
    expect(a.shown()[1]).toBe('from a|from b');
    expect(await storedTexts(a)).toEqual(['from a|from b']);
  });

  test('a tab that missed the other’s edit keeps its own as a copy, and says so', async () => {
    const [a, b] = [await tabWithFile(), await tabWithFile()];
    a.type(1, 0, 'from a');
    await settle();
    b.type(1, 1, 'first');
    b.type(1, 1, 'from b');
    await deliver();
    expect(await storedTexts(a)).toEqual(['c|from b', 'from a|d']);
    expect([a.shown()[1], b.shown()[1]]).toEqual(['from a|d', 'c|from b']);
    expect(b.notice.value?.text).toContain('both versions');
  });

  test('text being typed stays in its cell when the other tab inserts a row', async () => {
    const [a, b] = [await tabWithFile(), await tabWithFile()];
    b.select({ row: 1, col: 0 });
    b.startTyping('cell', 'typed');
    a.select({ row: 1, col: 0 });
    a.applyEdit((table) => insertTrack(table, 'row', 1, 'before'));
    await deliver();
    b.finishTyping();
    expect(await storedTexts(b)).toEqual(['typed|d', '|']);
  });

  test('a tab that was still reading the file gets the corrections', async () => {
    const [a, b] = [await tabWithFile(), await openTab()];
    engine.read = async () => {
      a.type(1, 0, 'from a');
      await settle();
      return reading;
    };
    await b.openFile(file());
    expect(await storedTexts(b)).toEqual(['from a|d']);
    expect(b.shown()[1]).toBe('from a|d');
  });

  test('an edit stores the whole file again after the other tab has deleted it', async () => {
    const [a, b] = [await tabWithFile(), await openTab()];
    a.type(1, 0, 'one');
    await settle();
    await b.forgetDocument(a.doc.value!.id);
    a.type(1, 1, 'two');
    await deliver();
    expect(await storedTexts(b)).toEqual(['one|two']);
    expect(b.saved.value).toMatchObject([{ name: 'a.pdf', corrected: true }]);
  });
});

describe('loading weights', () => {
  test.each([
    ['on the redo stack', 1, 'c|d'],
    ['older than the undo limit', 60, 'edit 9|d'],
  ])('leaves corrections that are %s', async (_, edits, expected) => {
    const tab = await tabWithFile();
    for (let i = 0; i < edits; i++) tab.type(1, 0, `edit ${i}`);
    for (let i = 0; i < edits; i++) tab.travel(undo);
    const before = tab.history.value;
    await tab.useWeights(file('mine.safetensors'));
    expect(tab.shown()[1]).toBe(expected);
    expect(tab.history.value).toBe(before);
    await tab.recognizeAgain();
    tab.travel(redo);
    expect(tab.tables.value).toBe(before.future[0].tables);
  });

  test('recognizes a file without corrections anew each time, which can be undone', async () => {
    const tab = await tabWithFile();
    await tab.useWeights(file('mine.safetensors'));
    expect(tab.tables.value).toBe(other);
    tab.travel(undo);
    expect(tab.tables.value).toBe(tables);
    await tab.useWeights(file('mine.safetensors'));
    expect(tab.tables.value).toBe(other);
  });

  test('recognizes a file that was read lately anew as it is opened, once', async () => {
    const tab = await tabWithFile();
    const { id } = tab.doc.value!;
    await tab.closeDocument();
    await tab.useWeights(file('mine.safetensors'));
    for (let visit = 0; visit < 2; visit++) {
      await tab.openSaved(id);
      expect([tab.tables.value, tab.history.value.past.length]).toEqual([other, 1]);
      await tab.closeDocument();
    }
    await tab.openSaved(id);
    tab.travel(undo);
    expect(tab.isOutdated.value).toBe(true);
  });

  test('and recognizing again does not pass the model’s tables off as corrections', async () => {
    const tab = await tabWithFile();
    tab.type(1, 0, 'mine');
    await tab.recognizeAgain();
    await tab.closeDocument();
    await tab.openFile(file());
    expect(tab.notice.value?.text).toBe('These are the model’s tables. Undo brings back your corrections.');
    await tab.saveAllCorrections();
    expect(lines(parseResult(unzipSync(downloads[0])['a.json']).tables[0])[1]).toBe('mine|d');
    tab.travel(undo);
    tab.travel(undo);
    await settle();
    await tab.saveAllCorrections();
    expect([downloads.length, tab.notice.value?.text]).toEqual([
      1,
      expect.stringContaining('undone: “a.pdf”'),
    ]);
  });

  test('leaves a correction that is made meanwhile', async () => {
    const tab = await tabWithFile();
    engine.recognize = async () => {
      tab.type(1, 0, 'meanwhile');
      return other;
    };
    await tab.useWeights(file('mine.safetensors'));
    expect(tab.shown()[1]).toBe('meanwhile|d');
  });
});

describe('leaving', () => {
  test('a reload returns to the result, the place and the text being typed', async () => {
    const tab = await tabWithFile();
    tab.showTable(1);
    tab.select({ row: 1, col: 1 });
    tab.startTyping('cell');
    tab.draft.value = 'half a wor';
    const reloaded = await openTab(new Map(tab.session));
    reloaded.finishTyping();
    expect([reloaded.pageIndex.value, reloaded.shown()]).toEqual([2, ['E|F', 'g|half a wor']]);
  });

  test('a reload after any step keeps the tables, and every step can still be undone', async () => {
    const random = new legrTable.Random(1);
    let tab = await tabWithFile();
    const slot = () => ({ row: random.integer(1, 2), col: random.integer(0, 2) });
    const steps = [
      () => tab.applyEdit(mergeCells),
      () => tab.applyEdit((table, range, words) => splitCells(table, range, 'col', words)),
      () => tab.applyEdit((table, range) => insertTrack(table, 'col', range.col, 'before')),
      () => tab.putCells(tab.takeCells(true)!),
      () => tab.type(1, 1, 'two\nlines'),
      () => tab.travel(undo),
    ];
    for (const step of random.shuffled([...steps, ...steps])) {
      tab.showTable(0);
      tab.select(slot());
      tab.select(slot(), true);
      step();
      await settle();
      const before = tab.history.value;
      tab = await openTab(new Map(tab.session));
      expect(tab.history.value).toEqual(before);
    }
    while (tab.history.value.past.length > 0) tab.travel(undo);
    expect(tab.tables.value).toEqual(tables);
  });

  test('the last five files without corrections stay listed, and all with some', async () => {
    const tab = await tabWithFile();
    tab.type(1, 0, 'kept');
    for (const name of '1234567') {
      await tab.openFile(file(name));
      await settle();
    }
    await tab.closeDocument();
    expect(tab.saved.value.map(({ name }) => name).sort()).toEqual([...'34567', 'a.pdf']);
  });

  test('a locked file is not stored unasked, so leaving it asks', async () => {
    const tab = await openTab();
    const confirm = jest.fn(() => false);
    Object.assign(globalThis, { confirm });
    await tab.openFile(file(), 'secret');
    await tab.closeDocument();
    expect(await tab.listDocuments()).toEqual([]);
    expect(confirm).toHaveBeenCalledTimes(1);
    expect(tab.doc.value).toBeDefined();
  });
});

describe('jobs', () => {
  test('a region does not cancel a file that is opening, and another file does', async () => {
    const tab = await tabWithFile();
    const reads: (() => void)[] = [];
    engine.read = () => new Promise((resolve) => reads.push(() => resolve(reading)));
    const openings = [tab.openFile(file('b.pdf'))];
    await settle();
    openings.push(tab.openFile(file('c.pdf')));
    await settle();
    const region = tab.addRegion([0, 0, 9, 9]);
    await settle();
    expect(tab.tasks.value.map(({ title }) => title)).toEqual(['c.pdf', 'Recognizing the region']);
    for (const finish of reads) finish();
    await Promise.all([...openings, region]);
    expect([tab.doc.value?.file.name, tab.corrected.value, tab.notice.value]).toEqual([
      'c.pdf',
      false,
      undefined,
    ]);
  });

  test('Cancel ends a stalled loading of the models, so that the next try starts afresh', async () => {
    const tab = await openTab();
    tab.engine.run(() => new Promise(() => undefined)).catch(() => undefined);
    const stalled = tab.openFile(file());
    await settle();
    tab.tasks.value[0].stop.abort();
    await stalled;
    await tab.openFile(file());
    expect([launches, tab.shown()]).toEqual([2, lines(first.table)]);
  });

  test('a retry gets a new worker, unless the fault was in the file', async () => {
    const tab = await openTab();
    const faults = [new InputError('Locked.', { code: 'PASSWORD_NEEDED' }), new Error('No runtime.')];
    engine.read = async () => (faults.length > 0 ? Promise.reject(faults.shift()) : reading);
    await tab.openFile(file());
    expect(tab.notice.value).toMatchObject({ locked: expect.any(File), retry: undefined });
    await tab.openFile(file());
    expect(launches).toBe(1);
    await tab.notice.value?.retry?.();
    expect([launches, tab.shown()]).toEqual([2, lines(first.table)]);
  });
});

describe('moving through a file', () => {
  test('from a page without a table, the next table is the one after that page', async () => {
    const tab = await tabWithFile();
    tab.showPage(1);
    expect([tab.table.value, tab.neighbours.value]).toEqual([undefined, [0, 1]]);
  });

  test('one key steps through the cells whose text or place is in doubt, in all tables', async () => {
    const doubt = (table: Table, index: number, low: object) => ({
      ...table,
      cells: table.cells.with(index, { ...table.cells[index], ...low }),
    });
    const doubtful = [
      doubt(first.table, 2, { textConfidence: 0.1 }),
      doubt(last.table, 1, { confidence: 0.1 }),
    ];
    engine.read = async () => ({ ...reading, result: { ...reading.result, tables: doubtful } });
    const tab = await tabWithFile();
    const step = () => {
      tab.selectDoubtful();
      return [tab.pageIndex.value, tab.range.value?.row, tab.range.value?.col].join();
    };
    expect([step(), step(), step()]).toEqual(['0,1,0', '2,0,1', '0,1,0']);
    tab.applyEdit((table, slots) => setText(table, slots));
    expect([step(), step()]).toEqual(['2,0,1', '2,0,1']);
  });

  test('a truth belongs to its table, through edits, and to no other', async () => {
    const tab = await tabWithFile();
    tab.showTable(1);
    tab.setTruth('<table><tr><td>E');
    tab.showTable(0);
    expect(tab.comparison.value).toBeUndefined();
    tab.removeTable();
    tab.showTable(0);
    tab.type(1, 0, 'edited');
    expect(tab.truth.value).toContain('<td>E');
    await tab.openFile(file('b.pdf'));
    tab.showTable(1);
    expect(tab.comparison.value).toBeUndefined();
  });

  test('a truth survives a reload, and of a pasted page the likest table counts', async () => {
    const tab = await tabWithFile();
    tab.showTable(1);
    await settle();
    tab.setTruth(
      `<table><tr><td>${tables.map((table) => legrTable.toHtml(table)).join('<p>and</p>')}</table>`,
    );
    await settle();
    const reloaded = await openTab(new Map(tab.session));
    expect(reloaded.comparison.value).toMatchObject({ teds: 1, chosen: [2, 3] });
  });

  test('undo and redo show the cell that they change', async () => {
    const tab = await tabWithFile();
    tab.showTable(1);
    tab.type(1, 1, 'x');
    for (const step of [undo, redo]) {
      tab.showTable(0);
      tab.travel(step);
      expect([tab.tableIndex.value, tab.selection.value?.focus]).toEqual([1, { row: 1, col: 1 }]);
    }
  });

  test('cut cells take their words to the first paste, and saving names text that has none', async () => {
    const tab = await tabWithFile();
    tab.select({ row: 1, col: 0 });
    const clip = tab.takeCells(true)!;
    for (const slot of [
      { row: 1, col: 1 },
      { row: 1, col: 0 },
    ]) {
      tab.select(slot);
      tab.putCells(clip);
    }
    expect(tab.table.value?.cells.slice(2)).toMatchObject([
      { text: 'c', segments: [] },
      { text: 'c', segments: [2] },
    ]);
    await tab.saveCorrections();
    expect(tab.notice.value?.text).toContain('no word of the page: “c”.');
  });

  test('a caption is edited, exported and undone like a cell', async () => {
    const tab = await tabWithFile();
    tab.startTyping('caption', ' Loans ');
    tab.finishTyping();
    expect(tab.result.value?.tables[0].caption).toBe('Loans');
    tab.travel(undo);
    expect(tab.tables.value).toBe(tables);
  });
});

test('what version 1 stored opens whole, and can be edited further', async () => {
  const entries = JSON.parse(
    readFileSync(new URL('fixtures/storage-v1.json', import.meta.url), 'utf8'),
    (_, value) =>
      value?.base64 ? new File([Buffer.from(value.base64, 'base64')], value.name ?? '', value) : value,
  );
  jest.resetModules();
  await (await import('idb-keyval')).setMany(entries);
  const [[, corrections], [, document]] = entries;
  const tab = await openTab(new Map([['legr:open', document.id]]));
  const steps = <T>({ past, present, future }: History<T>) => [...past, present, ...future];
  expect(tab.doc.value).toEqual(document);
  expect(steps(tab.history.value).map((step) => step.tables)).toEqual(steps(corrections.history));
  expect(tab.history.value.past.length).toBe(corrections.history.past.length);
  expect(
    steps(tab.history.value)
      .map(({ model }) => model !== undefined)
      .lastIndexOf(true),
  ).toBe(0);
  expect(await tab.listDocuments()).toMatchObject([{ name: 'loans.pdf', corrected: true }]);

  tab.travel(redo);
  tab.select({ row: 1, col: 1 });
  tab.applyEdit((table, slots, words) => splitCells(table, slots, 'col', words));
  expect(await storedTexts(tab)).toEqual(['Central|84,310|88,906']);
  tab.select({ row: 1, col: 2 }, true);
  tab.applyEdit(mergeCells);
  const json = toJson(tab.result.value!);
  expect(lines(parseResult(json).tables[0]).slice(1)).toEqual([
    'Central|84,310 88,906|',
    'Hill Street|22,650|24,087',
  ]);
  expect(json).not.toContain('"parts"');
});
