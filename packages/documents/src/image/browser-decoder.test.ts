import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { Canvas, loadImage } from '@napi-rs/canvas';
import { decodeImagesInBrowser } from './browser-decoder';

beforeAll(() => {
  const createImageBitmap = async (blob: Blob) =>
    Object.assign(await loadImage(Buffer.from(await blob.arrayBuffer())), { close: () => undefined });
  Object.assign(globalThis, { OffscreenCanvas: Canvas, createImageBitmap });
});
afterAll(() => Object.assign(globalThis, { OffscreenCanvas: undefined, createImageBitmap: undefined }));

it.each([
  ['#000', [255, 0, 255]],
  ['#fff', [0, 255, 0]],
])('shows %s on a transparent ground', async (colour, expected) => {
  const context = new Canvas(3, 1).getContext('2d');
  context.fillStyle = colour;
  context.fillRect(1, 0, 1, 1);
  const { value } = await decodeImagesInBrowser(context.canvas.toBuffer('image/png')).next();
  expect([...value.image.data]).toEqual(expected);
});

it('names the cause of a failure', async () => {
  await expect(decodeImagesInBrowser(new Uint8Array()).next()).rejects.toThrow('empty');
  await expect(decodeImagesInBrowser(new Uint8Array(64)).next()).rejects.toThrow('not an image');
});
