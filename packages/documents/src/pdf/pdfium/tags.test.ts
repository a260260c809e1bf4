import { buffer } from 'node:stream/consumers';
import PdfKit from 'pdfkit';
import { readAll } from '../../testing/pdf';

test('tags give tables, captions and artifacts as indices of the segments', async () => {
  const pdf = new PdfKit({ tagged: true });
  const text = (type, words, x, y) => pdf.struct(type, {}, () => pdf.text(words, x, y));
  const wide = text('TH', 'Net sales', 100, 120);
  wide.dictionary.data.A = { O: 'Table', ColSpan: 2 };
  const rows = [[wide], [text('TD', '12', 100, 140), text('TD', '34', 200, 140)]];
  pdf.addStructure(text('Caption', 'Table 1', 100, 100));
  pdf.addStructure(
    pdf.struct(
      'Table',
      {},
      rows.map((cells) => pdf.struct('TR', {}, cells)),
    ),
  );
  pdf.markContent('Artifact').text('7', 300, 700).endMarkedContent().end();
  const [{ tags, texts }] = await readAll(await buffer(pdf), { tags: true });
  const cell = (segments, entries = {}) => ({ header: false, rowSpan: 1, colSpan: 1, segments, ...entries });
  expect(texts).toEqual(['Table', '1', 'Net', 'sales', '12', '34', '7']);
  expect(tags).toEqual({
    tables: [{ id: '1', rows: [[cell([2, 3], { header: true, colSpan: 2 })], [cell([4]), cell([5])]] }],
    captions: [[0, 1]],
    paragraphs: [],
    artifacts: [6],
  });
});
