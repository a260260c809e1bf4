import { buffer } from 'node:stream/consumers';
import { constants, deflateSync } from 'node:zlib';
import { PDFDocument, PDFName, PDFRawStream } from 'pdf-lib';
import PdfKit from 'pdfkit';
import sharp from 'sharp';
import { makePdf, readAll, show } from '../../testing/pdf';

const CONTENT = Array.from({ length: 20 }, (_, row) => show(`${row * 7919}`, 100, 280 - 12 * row)).join('');
const PACKED = deflateSync(CONTENT);
const STORED = deflateSync(CONTENT, { level: 0 });
const changed = (bytes, at) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));

function ascii85(bytes) {
  const padded = Buffer.concat([bytes, Buffer.alloc(3)]);
  let text = '';
  for (let at = 0; at < bytes.length; at += 4) {
    const digits = [4, 3, 2, 1, 0].map(
      (power) => 33 + (Math.floor(padded.readUInt32BE(at) / 85 ** power) % 85),
    );
    text += String.fromCharCode(...digits.slice(0, 1 + bytes.length - at));
  }
  return Buffer.from(`${text}~>`);
}

/** LZW that names each byte by itself, and clears its table only once the codes have grown. */
function lzw(text) {
  const codes = text
    .match(/[^]{1,400}/g)
    .flatMap((part) => [...Buffer.from(part), 256].map((code, at) => [code, at]));
  const bits = [[256, 0], ...codes, [257, 0]].map(([code, at]) =>
    code.toString(2).padStart(at < 254 ? 9 : 10, '0'),
  );
  return Buffer.from(
    bits
      .join('')
      .match(/.{1,8}/g)!
      .map((byte) => parseInt(byte.padEnd(8, '0'), 2)),
  );
}

/** A PDF whose second page has these bytes for its content. */
async function withContent(data, Filter: unknown = 'FlateDecode') {
  const document = await PDFDocument.load(
    await makePdf([{ content: show('first', 100, 200) }, { content: '' }]),
  );
  const { context } = document;
  const stream = PDFRawStream.of(context.obj(Filter ? ({ Filter } as never) : {}) as never, data);
  document.getPage(1).node.set(PDFName.of('Contents'), context.register(stream));
  return document.save({ useObjectStreams: false });
}

test.each([
  ['cut short', PACKED.subarray(0, 100), undefined, 'ends early'],
  [
    'with a changed digit',
    changed(STORED, STORED.indexOf('7919')),
    undefined,
    'cannot be decompressed (incorrect data check)',
  ],
  [
    'cut short under ASCII85',
    ascii85(PACKED.subarray(0, 100)),
    ['ASCII85Decode', 'FlateDecode'],
    'ends early',
  ],
  ['cut short under LZW', lzw(CONTENT).subarray(0, 500), 'LZWDecode', 'ends early'],
  [
    'cut short in ASCII85 alone',
    ascii85(Buffer.from(CONTENT)).subarray(0, 500),
    'ASCII85Decode',
    'ends early',
  ],
  ['that stops inside a string', Buffer.from(CONTENT.slice(0, -10)), null, 'ends early'],
])('content %s fails with its page and the cause', async (_, data, filter, cause) => {
  const bytes = await withContent(data, filter);
  await expect(readAll(bytes)).rejects.toMatchObject({
    code: 'DAMAGED_FILE',
    message: `Page 2 of the PDF is damaged: its content ${cause}.`,
  });
  expect(await readAll(bytes, { pages: '1' })).toHaveLength(1);
});

test.each([
  ['without its checksum', PACKED.subarray(0, -4), undefined],
  ['without its last block', deflateSync(CONTENT, { finishFlush: constants.Z_SYNC_FLUSH }), undefined],
  ['with bytes after its end', Buffer.concat([PACKED, Buffer.from('\r\n junk')]), undefined],
  ['under LZW', lzw(CONTENT), 'LZWDecode'],
  ['that ends in an inline picture', Buffer.from(`${CONTENT} BI /W 1 /H 1 /BPC 8 /CS /RGB ID x(P EI`), null],
  ['under ASCII85', ascii85(PACKED), ['ASCII85Decode', 'FlateDecode']],
])('content %s is read whole', async (_, data, filter) => {
  expect((await readAll(await withContent(data, filter)))[1].texts).toHaveLength(20);
});

test.each([
  ['a stale cross-reference table', (text) => text.replace('\n', '\n% a comment that moves every object\n')],
  ['a web page after its end', (text) => `${text}<script>var obj = 1;</script>${'<p>'.repeat(5000)}`],
  ['wrong lengths', (text) => text.replace(/\/Length \d\d\d\b/g, '/Length 100')],
])('a file with %s opens', async (_, spoil) => {
  const text = Buffer.from(await withContent(PACKED)).toString('latin1');
  expect(spoil(text)).not.toBe(text);
  expect((await readAll(Buffer.from(spoil(text), 'latin1')))[1].texts).toHaveLength(20);
});

describe('a scan', () => {
  const [Width, Height] = [64, 400];
  const read = async (data, entries) => {
    const format = { Subtype: 'Image', ColorSpace: 'DeviceGray', Width, Height, ...entries };
    const resources = (context) => ({ XObject: { Im: context.register(context.stream(data, format)) } });
    const bytes = await makePdf({ content: '400 0 0 300 0 0 cm /Im Do', resources });
    return readAll(bytes, { ocr: { read: async () => [] } });
  };
  const jpeg = () =>
    sharp(
      Uint8Array.from({ length: Width * Height }, (_, at) => at * at),
      { raw: { width: Width, height: Height, channels: 1 } },
    )
      .jpeg()
      .toBuffer();
  // Each set bit is a row like the one above. The closing code is optional.
  const fax = async () => Buffer.alloc(Height / 8, 255);

  test.each([
    ['JPEG', jpeg, { Filter: 'DCTDecode', BitsPerComponent: 8 }],
    ['fax', fax, { Filter: 'CCITTFaxDecode', BitsPerComponent: 1, DecodeParms: { K: -1, Columns: Width } }],
  ])('in %s coding fails only if it is cut short', async (_, make, entries) => {
    const data = await make();
    expect(await read(data, entries)).toHaveLength(1);
    await expect(read(data.subarray(0, 0.7 * data.length), entries)).rejects.toThrow(
      'its picture ends early',
    );
  });
});

test('damage is found under encryption too', async () => {
  const document = new PdfKit({ ownerPassword: 'owner' });
  document.text('1250 3400 2780 9150').end();
  const bytes = await buffer(document);
  expect((await readAll(bytes))[0].texts).toHaveLength(4);
  await expect(readAll(changed(bytes, bytes.indexOf('stream\n') + 50))).rejects.toThrow(
    'Page 1 of the PDF is damaged',
  );
});
