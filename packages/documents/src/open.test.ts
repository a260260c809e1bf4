import { jest } from '@jest/globals';
import { InputError, LimitError } from '@legr/table';
import { buffer } from 'node:stream/consumers';
import PdfKit from 'pdfkit';
import sharp from 'sharp';
import { LIMITS, openDocument as openAnywhere } from '.';
import { openDocument } from './node';
import { nodePdfPlatform } from './node/pdf';
import { makePdf, near, readAll, show } from './testing/pdf';

const numbered = (count) =>
  makePdf(Array.from({ length: count }, (_, index) => ({ content: show(`p${index + 1}`, 100, 200) })));
const textsOf = async (bytes, options?) => (await readAll(bytes, options)).flatMap(({ texts }) => texts);
const blank = (pages = 1) =>
  sharp(Buffer.alloc(60 * 40 * pages, 255), {
    raw: { width: 60, height: 40 * pages, channels: 1, pageHeight: 40 },
  });

async function refusal(bytes, options?) {
  const error = await readAll(bytes, options).catch((caught) => caught);
  expect(error).toBeInstanceOf(InputError);
  return error;
}

test.each([
  [undefined, 'p1 p2 p3 p4 p5'],
  ['2', 'p2'],
  ['4-, 1-2', 'p1 p2 p4 p5'],
  ['3-99', 'p3 p4 p5'],
  [[5, 1, 1], 'p1 p5'],
])('pages %j', async (pages, expected) => {
  expect((await textsOf(await numbered(5), { pages })).join(' ')).toBe(expected);
});

test.each([
  [{ pages: '3' }, /no page 3: the file ends at page 2/],
  [{ pages: '0' }, /"0" is not a page/],
  [{ pages: '2-1' }, /"2-1" is not a page/],
  [{ region: [9, 9, 1, 1] }, /x0 < x1/],
  [{ region: [500, 0, 600, 50] }, /outside page 1, which is 400 × 300 pt/],
  [{ dpi: 0 }, /resolution/],
])('refuses the options %j', async (options, message) => {
  expect((await refusal(await numbered(2), options)).message).toMatch(message);
});

test('reads many pages, and leaves the bytes alone', async () => {
  const bytes = await numbered(52);
  const copy = bytes.slice();
  const pages = await readAll(bytes, { dpi: 36 });
  expect(pages[51]).toMatchObject({ number: 52, pageCount: 52, texts: ['p52'] });
  expect(pages[51].pixels.data.some((gray) => gray < 200)).toBe(true);
  expect(bytes).toEqual(copy);
});

test('a page is rendered once, and only while it is the current one', async () => {
  const pages = openDocument(await numbered(3));
  const first = (await pages.next()).value;
  const started = first.image();
  const second = (await pages.next()).value;
  await pages.return();
  expect(await first.image()).toBe(await started);
  await expect(second.image()).rejects.toThrow('before reading on');
});

test('images are told by content, and take pages and segments too', async () => {
  const segments = [{ text: 'a', box: [5, 5, 20, 15], page: 2 }];
  const pages = await readAll(await blank(3).tiff().toBuffer(), { segments, pages: '2' });
  expect(pages).toMatchObject([{ number: 2, source: { width: 60, height: 40, unit: 'px' } }]);
  expect(pages[0].words[0].box).toEqual(near([5, 5, 20, 15]));
  expect((await refusal(await blank().png().toBuffer(), { segments, pages: '2' })).message).toMatch(
    'no page 2',
  );
});

test.each(['1.4', '1.7', '1.7ext3'])('a password opens an encrypted PDF %s', async (pdfVersion) => {
  const document = new PdfKit({ userPassword: 'sesame', pdfVersion });
  document.text('p1').end();
  const bytes = await buffer(document);
  expect(await textsOf(bytes, { password: 'sesame' })).toEqual(['p1']);
  expect((await refusal(bytes)).message).toBe('The PDF is encrypted and needs a password.');
  expect((await refusal(bytes, { password: 'no' })).message).toMatch('the password is wrong');
});

test.each([
  ['', /is empty/],
  ['<!DOCTYPE html>\n<title>Sign in</title>', /is an HTML page/],
  ['PK\x03\x04 %PDF-1.4', /ZIP archive/],
  ['a,b\r\n1,2\r\n', /plain text/],
  ['\x00\x01\x02', /^The file is not a PDF or/],
  ['%PDF-1.7\nnothing\nstartxref\n0\n%%EOF', /The PDF is damaged/],
])('names what is wrong with %j', async (text, message) => {
  expect((await refusal(Buffer.from(text, 'latin1'))).message).toMatch(message);
});

test('a truncated PDF is refused, but bytes around a whole one do no harm', async () => {
  const bytes = await numbered(3);
  for (const share of [0.1, 0.5, 0.95]) {
    expect((await refusal(bytes.subarray(0, bytes.length * share))).message).toMatch('truncated');
  }
  const padded = Buffer.concat([Buffer.from('\ufeff\r\n'), bytes, Buffer.alloc(5000)]);
  expect(await textsOf(padded)).toEqual(['p1', 'p2', 'p3']);
});

test('a scan that cannot be decoded does not pass for a blank page', async () => {
  const format = { Subtype: 'Image', Width: 80, Height: 60, ColorSpace: 'DeviceGray', BitsPerComponent: 8 };
  const resources = (context) => ({
    XObject: {
      Im: context.register(
        context.stream(Uint8Array.of(1, 2, 0xff, 0xd9), { ...format, Filter: 'DCTDecode' }),
      ),
    },
  });
  const bytes = await makePdf({ content: '400 0 0 300 0 0 cm /Im Do', resources });
  expect((await refusal(bytes, { ocr: { read: async () => [] } })).message).toMatch(
    'picture cannot be decoded',
  );
});

test('refuses a picture and a page of segments over the limits', async () => {
  const picture = { width: 13_000, height: 12_000, data: new Uint8Array(1) };
  const huge = await refusal(await makePdf({ content: '400 0 0 300 0 0 cm /Im Do', picture }));
  const segments = Array(LIMITS.segments + 1).fill({ text: 'a', box: [0, 0, 1, 1] });
  const crowded = await refusal(await numbered(1), { segments });
  expect([huge, crowded]).toEqual([expect.any(LimitError), expect.any(LimitError)]);
  expect(huge.message).toMatch('limit of 150,000,000 pixels');
  expect(crowded.message).toMatch('limit of 100,000 segments');
});

test('the root entry names the platform piece that it lacks', async () => {
  const first = (bytes, options?) => openAnywhere(bytes, options).next();
  const scan = {
    content: '400 0 0 300 0 0 cm /Im Do',
    picture: { width: 1, height: 1, data: Uint8Array.of(9) },
  };
  await expect(first(await numbered(1))).rejects.toThrow('`pdf` option');
  await expect(first(await blank().png().toBuffer())).rejects.toThrow('`decodeImages` option');
  await expect(first(await makePdf(scan), { pdf: nodePdfPlatform })).rejects.toThrow('Give an OCR engine');
});

test('a sloppy PDF is read without a word on the console', async () => {
  const spies = ['log', 'info', 'warn'].map((name) => jest.spyOn(console, name));
  const bytes = await makePdf({ content: `nonsense Q /Gone Do BT /Lost 10 Tf 100 200 Td (kept) Tj ET` });
  expect(await textsOf(bytes)).toEqual(['kept']);
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});
