/** Writes the files of `samples/`. Each is set as a PDF first, which gives its words' exact boxes. */
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { openDocument } from '@legr/documents/node';
import { Random } from '@legr/table/internal';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import PdfKit from 'pdfkit';
import sharp from 'sharp';
import * as tables from './tables';

const FOLDER = new URL('../../../samples/', import.meta.url);
const FAMILIES = { sans: 'source-sans-3', serif: 'pt-serif', grotesque: 'arimo' };
const DPI = 180;
const MARGIN = 18;

type Pdf = PDFKit.PDFDocument;

function typeset(options: PDFKit.PDFDocumentOptions, draw: (pdf: Pdf) => void): Promise<Buffer> {
  const pdf = new PdfKit({ ...options, info: { CreationDate: new Date(0) } });
  const { resolve } = createRequire(import.meta.url);
  for (const [name, family] of Object.entries(FAMILIES)) {
    const file = (weight: number): string =>
      resolve(`@fontsource/${family}/files/${family}-latin-${weight}-normal.woff`);
    pdf.registerFont(name, file(400)).registerFont(`${name} bold`, file(700));
  }
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}

function drawTable(pdf: Pdf, { widths, cells }: tables.SampleTable): void {
  pdf.table({ columnStyles: widths, data: cells });
}

/** A page that holds just the table. It is set twice, the first time to learn its height. */
async function alone(table: tables.SampleTable): Promise<Buffer> {
  const size = [table.widths.reduce((a, b) => a + b) + 2 * MARGIN, 1000];
  const margins = { top: MARGIN, left: MARGIN, right: MARGIN, bottom: 0 };
  await typeset({ size, margins }, (pdf) => {
    drawTable(pdf, table);
    size[1] = Math.ceil(pdf.y + MARGIN);
  });
  return typeset({ size, margins }, (pdf) => drawTable(pdf, table));
}

async function paint(pdf: Buffer): Promise<Buffer> {
  const document = await getDocument({ data: new Uint8Array(pdf) }).promise;
  const page = await document.getPage(1);
  const viewport = page.getViewport({ scale: DPI / 72 });
  type Factory = {
    create(...size: number[]): { canvas: HTMLCanvasElement & { toBuffer(type: string): Buffer } };
  };
  const { canvas } = (document.canvasFactory as Factory).create(viewport.width, viewport.height);
  await page.render({ canvas, viewport }).promise;
  return canvas.toBuffer('image/png');
}

async function segmentsFile(pdf: Buffer): Promise<string> {
  const lines: string[] = [];
  for await (const { segments } of openDocument(pdf, { dpi: DPI })) {
    lines.push(...segments.map(({ text, box }) => JSON.stringify({ text, box: box.map(Math.round) })));
  }
  return `{"segments": [\n${lines.join(',\n')}\n]}\n`;
}

/** Askew, a little blurred, and on grainy paper. */
async function scan(png: Buffer): Promise<Buffer> {
  const turned = sharp(png).rotate(2.2, { background: 'white' }).blur(0.7).greyscale();
  const { data, info } = await turned.raw().toBuffer({ resolveWithObject: true });
  const random = new Random(1);
  const grainy = data.map((value) => 20 + 0.85 * value + 12 * random.next());
  return sharp(grainy, { raw: info }).tint('#f1ead9').jpeg({ quality: 72 }).toBuffer();
}

function report(pdf: Pdf): void {
  const heading = (text: string, size: number): Pdf =>
    pdf.font('sans bold', size).fillColor('black').text(text).moveDown(0.4);
  const prose = (text: string): Pdf =>
    pdf.font('serif', 11).fillColor('black').text(text, { align: 'justify', lineGap: 2 }).moveDown();
  const figure = (caption: string, table: tables.SampleTable): void => {
    pdf.moveDown(0.5).font('serif bold', 10).text(caption).moveDown(0.6);
    drawTable(pdf, table);
    pdf.moveDown(2);
  };
  heading('Town libraries: the year in review', 22);
  prose(
    'This report describes an invented library service, so that there is a document to try things on. It has running text, headings, captions and two tables, of which one has a header of two rows and the other is fully ruled.',
  );
  heading('Lending', 14);
  prose(
    'Readers borrowed more than in the year before at every branch but Riverside, which was closed for three weeks while its roof was mended. Audio books grew fastest, helped by a longer loan period and by a new shelf near each entrance.',
  );
  figure('Table 1. Loans by branch and format', tables.loans);
  prose(
    'The mobile library added two villages to its round in the spring. It remains the smallest branch, but its readers borrow the most for each visit, and nearly all of them return their books on time.',
  );
  pdf.addPage();
  heading('Events', 14);
  prose(
    'Four kinds of event ran through the year, all of them free of charge. The homework club met most often, while the monthly repair evening drew the largest crowds and had to move to the main hall in the autumn.',
  );
  figure('Table 2. Events and their attendance', tables.events);
  heading('The year ahead', 14);
  prose(
    'The central branch will open on Sunday afternoons for a trial of six months. If enough people come, the longer hours will be extended to Hill Street and Old Market before the winter.',
  );
}

const save = (name: string, content: Buffer | string): Promise<void> =>
  writeFile(new URL(name, FOLDER), content);

for (const name of ['ruled', 'spans', 'financial', 'wrapped'] as const) {
  const png = await paint(await alone(tables[name]));
  await save(`${name}.png`, await sharp(png).png({ palette: true, colours: 64, dither: 0 }).toBuffer());
}
await save('ruled.segments.json', await segmentsFile(await alone(tables.ruled)));
await save('scan.jpg', await scan(await paint(await alone(tables.timetable))));
await save('report.pdf', await typeset({ size: 'LETTER', margin: 72 }, report));
