import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import type { Runtime } from '@legr/nn';
import type { Table } from '@legr/table';
import { addFeatures, Finder, readModel, Recognizer, writeModel } from '.';
import { nodeRuntime } from './node';

// The weights of each format's release, with what that release computed from them. Never record these again.
const read = (name: string) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url));
const recorded = (version: string) => JSON.parse(gunzipSync(read(`${version}/outputs.json.gz`)).toString());

let outputs: Record<string, { data: Float32Array }>;
const watched: Runtime = async (network, weights) => {
  const session = await nodeRuntime(1)(network, weights);
  return { close: () => session.close(), run: async (inputs) => (outputs = await session.run(inputs)) };
};

const pixels = (image?: { width: number; height: number; data: string }) =>
  image && { ...image, data: Buffer.from(image.data, 'base64') };

/** Every `step`th value of an output was recorded. */
function expectRecorded(name: string, step: number, values: number[]) {
  const { data } = outputs[name];
  expect(Math.ceil(data.length / step)).toBe(values.length);
  expect(Math.max(...values.map((value, index) => Math.abs(value - data[index * step])))).toBeLessThan(0.005);
}

const shape = ({ rows, cols, headerRows, cells }: Table) => ({
  rows,
  cols,
  headerRows,
  cells: cells.map(({ row, col, rowSpan, colSpan, segments }) => ({
    row,
    col,
    rowSpan,
    colSpan,
    segments: segments.toSorted((a, b) => a - b),
  })),
});

const WAYS = ['v1', 'v2'].flatMap((version): [string, string, (bytes: Uint8Array) => Uint8Array][] => [
  [version, 'as stored', (bytes) => bytes],
  [version, 'with the newer features added', (bytes) => writeModel(addFeatures(readModel(bytes)))],
]);

test.each(WAYS)('the recognizer of %s gives its logits and tables, %s', async (version, _, change) => {
  const recognizer = new Recognizer(
    readModel(change(read(`${version}/recognizer.safetensors`)), 'recognizer'),
    watched,
  );
  for (const { segments, image, rules, edges, nodes, table } of recorded(version).tables) {
    const found = await recognizer.recognize(segments, pixels(image), rules);
    expectRecorded('edges', 211, edges);
    expectRecorded('nodes', 29, nodes);
    expect(shape(found!)).toEqual(table);
  }
  await recognizer.close();
});

test.each(WAYS)('the finder of %s gives its logits and tables, %s', async (version, _, change) => {
  const finder = new Finder(readModel(change(read(`${version}/finder.safetensors`)), 'finder'), watched);
  for (const { segments, image, rules, links, roles, tables } of recorded(version).pages) {
    const found = await finder.find(segments, image && (async () => pixels(image)!), rules);
    expectRecorded('links', 37, links);
    expectRecorded('roles', 5, roles);
    expect(found.map((table) => table.segments)).toEqual(tables);
  }
  await finder.close();
});
