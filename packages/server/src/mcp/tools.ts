import { InputError, type Result, type Table } from '@legr/table';
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import { VERSION } from '../weights';
import type { FolderFile, Folders } from './folders';
import { bounded, listFiles, listTables, readTable } from './replies';

export type Extract = (bytes: Uint8Array, source: string) => Promise<Result>;

const CACHE = { max: 100, maxSize: 1_000_000 };

const text = (description: string): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(4096), v.description(description));
const whole = (least: number, description: string): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.description(description));

const file = text('A path from list_files, or one relative to a folder.');
const offset = v.optional(whole(0, 'The nextOffset of the reply before.'));
const rowsOfTable = {
  file,
  table: whole(1, 'Its number, from list_tables.'),
  firstRow: v.optional(whole(1, 'Rows are counted from 1, under the header.')),
  lastRow: v.optional(whole(1, 'The last row to include.')),
};

const texts = (...parts: string[]): CallToolResult => ({
  content: parts.map((part) => ({ type: 'text', text: bounded(part) })),
});

/** Makes the function that gives a file's tables. The work outlives a call that timed out, so that the next one finds it. */
function cached(extract: Extract): (found: FolderFile, name: string) => Promise<Result> {
  const results = new LRUCache<string, Result, () => Promise<Result>>({
    ...CACHE,
    sizeCalculation: ({ tables }) =>
      Math.min(
        CACHE.maxSize,
        tables.reduce((sum, { cells }) => sum + cells.length, 1),
      ),
    ignoreFetchAbort: true,
    fetchMethod: (_version, _stale, { context }) => context(),
  });
  return (found, name) =>
    results.forceFetch(found.version, {
      context: async () => ({ ...(await extract(await found.read(), name)), segments: [] }),
    });
}

/** A server of tools that only read, and only inside `folders`. */
export function createMcpServer(folders: Folders, extract: Extract): McpServer {
  const server = new McpServer(
    { name: 'legr', version: VERSION },
    {
      instructions: `Reads the tables in the PDFs and images in ${folders.paths.join(', ')}. Start with list_tables.`,
    },
  );
  const resultOf = cached(extract);

  function tool<Entries extends v.ObjectEntries>(
    name: string,
    description: string,
    entries: Entries,
    run: (input: v.InferOutput<v.StrictObjectSchema<Entries, undefined>>) => Promise<CallToolResult>,
  ): void {
    const inputSchema = toStandardJsonSchema(v.strictObject(entries));
    server.registerTool(
      name,
      { description, inputSchema, annotations: { readOnlyHint: true, openWorldHint: false } },
      run,
    );
  }

  async function tableAt(input: { file: string; table: number }): Promise<[Table, FolderFile]> {
    const found = await folders.find(input.file);
    const { tables } = await resultOf(found, input.file);
    if (input.table > tables.length)
      throw new InputError(`There is no table ${input.table}: ${input.file} has ${tables.length}.`);
    return [tables[input.table - 1], found];
  }

  tool('list_files', 'Lists the PDFs and images that can be read.', { offset }, async (input) =>
    texts(await listFiles(folders.files(), input.offset)),
  );
  tool(
    'list_tables',
    "Lists a file's tables, each with its number, page, title, size and confidence.",
    {
      file,
      match: v.optional(text('Only tables whose title, units, introduction or header holds this text.')),
      offset,
    },
    async (input) =>
      texts(
        await listTables(
          await resultOf(await folders.find(input.file), input.file),
          input.match,
          input.offset,
        ),
      ),
  );
  tool(
    'get_table',
    'Gives a table or a range of its rows, and then its doubtful cells. If not all rows fit, go on from nextRow.',
    {
      ...rowsOfTable,
      format: v.optional(v.picklist(['markdown', 'records']), 'markdown'),
      numbers: v.optional(
        text('With records: a locale such as en-US, in which figures are read as numbers.'),
      ),
    },
    async (input) => {
      if (input.numbers !== undefined && input.format !== 'records')
        throw new InputError('numbers needs the format records.');
      return texts(...(await readTable((await tableAt(input))[0], input)));
    },
  );
  tool(
    'show_table',
    'Shows a picture of a table or of some of its rows, to check a doubtful cell.',
    {
      ...rowsOfTable,
      page: v.optional(whole(1, 'For a table over several pages. The default is the first.')),
    },
    async (input) => {
      const [[table, found], { drawRegion, placeOf }] = await Promise.all([
        tableAt(input),
        import('./picture'),
      ]);
      const place = placeOf(table, input);
      const data = (await drawRegion(await found.read(), place)).toString('base64');
      return {
        content: [
          { type: 'image', data, mimeType: 'image/jpeg' },
          { type: 'text', text: `Page ${place.page}.` },
        ],
      };
    },
  );
  return server;
}
