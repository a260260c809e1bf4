import { describe, expect, it } from '@jest/globals';
import { parseSegments } from './parse-segments';
import type { SourcePage } from './types';

const IMAGE: SourcePage = { number: 1, width: 400, height: 200, unit: 'px' };
const read = (file: unknown, page: Partial<SourcePage> = {}) =>
  parseSegments(Buffer.from(typeof file === 'string' ? file : JSON.stringify(file))).forPage({
    ...IMAGE,
    ...page,
  })!;

const BOX = [40, 50, 100, 75];
/** The corners of BOX, clockwise from the top left of text that is turned by `angle`. */
const corners = (angle = 0) =>
  [0, 1, 2, 3].map((i) => {
    const at = (i + angle / 90) % 4;
    return { x: at === 0 || at === 3 ? 40 : 100, y: at < 2 ? 50 : 75 };
  });
const azure = (angle: number | undefined, ...words: object[]) => ({
  analyzeResult: { pages: [{ pageNumber: 1, width: 400, height: 200, angle, words }] },
});
const imageAnalysis = (text: string, words: object[]) => ({
  metadata: { width: 400, height: 200 },
  readResult: { blocks: [{ lines: [{ text, words }] }] },
});
const textract = (Text: string, angle = 0) => ({
  Blocks: [
    { BlockType: 'PAGE', Page: 1, Id: 'page' },
    {
      BlockType: 'WORD',
      Page: 1,
      Id: 'word',
      Text,
      Geometry: {
        BoundingBox: { Left: 0.1, Top: 0.25, Width: 0.15, Height: 0.125 },
        Polygon: corners(angle).map(({ x, y }) => ({ X: x / 400, Y: y / 200 })),
      },
    },
  ],
});
const alto = (lines: string, { namespace = 'ns-v4#', size = 'WIDTH="400" HEIGHT="200"', block = '' } = {}) =>
  `<alto xmlns="http://www.loc.gov/standards/alto/${namespace}"><Page ${size}><TextBlock ${block}>${lines}</TextBlock></Page></alto>`;
const ALTO_BOX = 'HPOS="40" VPOS="50" WIDTH="60" HEIGHT="25"';
const altoLine = `<TextLine><String CONTENT="a" ${ALTO_BOX}/></TextLine>`;
const paddle = (text: string) => ({ rec_texts: [text], rec_boxes: [BOX] });
const doctr = (dimensions: number[], box: number[], value: number | null) => ({
  pages: [
    {
      dimensions,
      orientation: { value },
      blocks: [{ lines: [{ words: [{ value: 'a', geometry: [box.slice(0, 2), box.slice(2)] }] }] }],
    },
  ],
});
const rounded = ([{ box, ...rest }]: ReturnType<typeof read>) => ({ ...rest, box: box.map(Math.round) });

describe.each([90, 180, 270])('a page turned by %i°', (angle) => {
  it.each(
    Object.entries({
      "Azure's angle": azure(angle - 361.2, { content: 'a', polygon: corners() }),
      "Azure's corners": azure(undefined, { content: 'a', polygon: corners(angle) }),
      'Image Analysis': imageAnalysis('a', [{ text: 'a', boundingPolygon: corners(angle) }]),
      Textract: textract('a', angle),
      Vision: {
        textAnnotations: [{}, { description: 'a', boundingPoly: { vertices: corners(angle) } }],
      },
      hOCR: `<div class="ocr_page" title="bbox 0 0 400 200"><span class="ocr_line" title="textangle ${360 - angle}"><span class="ocrx_word" title="bbox 40 50 100 75">a</span></span></div>`,
      ALTO: alto(altoLine, { block: `ROTATION="${-angle}"` }),
      docTR: doctr([200, 400], [0.1, 0.25, 0.25, 0.375], angle),
    }),
  )('keeps its direction from %s', (_, file) => {
    expect(rounded(read(file))).toEqual({ text: 'a', box: BOX, direction: angle });
  });

  const upright = { 90: [50, 300, 75, 360], 180: [300, 125, 360, 150], 270: [125, 40, 150, 100] }[angle]!;

  it('is turned back from the copy that PP-StructureV3 read', () => {
    const file = {
      doc_preprocessor_res: { angle },
      overall_ocr_res: { rec_texts: ['a'], rec_boxes: [upright] },
    };
    expect(read(file)).toEqual([{ text: 'a', box: BOX, direction: angle }]);
  });

  it.each([angle, -angle, null])('lands on the ink, where docTR straightened it and says %s', (stated) => {
    const [height, width] = angle === 180 ? [200, 400] : [400, 200];
    const fractions = upright.map((value, i) => value / (i % 2 ? height : width));
    const image = { width: 400, height: 200, data: new Uint8Array(400 * 200).fill(255) };
    for (let y = 50; y < 75; y += 2) image.data.fill(0, y * 400 + 40, y * 400 + 100);
    const segments = read(doctr([height, width], fractions, stated), {
      pixels: { image, fromSource: (box) => box },
    });
    expect(rounded(segments)).toEqual({ text: 'a', box: BOX, direction: angle });
  });
});

describe('directions', () => {
  it('are unknown where corners may be in any order, and 0 where the engine says so', () => {
    expect(read(textract('a'))[0].direction).toBeUndefined();
    expect(
      read(azure(undefined, { content: 'a', polygon: corners().reverse() }))[0].direction,
    ).toBeUndefined();
    expect(read(azure(0.4, { content: 'a', polygon: corners() }))[0].direction).toBe(0);
  });

  it('guide the joining of characters on a turned page', () => {
    const words = [...'合计'].map((content, i) => ({
      content,
      span: { offset: i, length: 1 },
      polygon: [30, 21 * i, 30, 21 * i + 20, 10, 21 * i + 20, 10, 21 * i],
    }));
    expect(read(azure(90, ...words))).toEqual([{ text: '合计', box: [10, 0, 30, 41], direction: 90 }]);
  });
});

describe('replies for single pages, saved together', () => {
  const tsv = (text: string) =>
    `1\t1\t0\t0\t0\t0\t0\t0\t400\t200\t-1\t\n5\t1\t1\t1\t1\t1\t40\t50\t60\t25\t90\t${text}\n`;
  const texts = ['a', 'b', 'c'];
  it.each(
    Object.entries({
      Textract: texts.map((text) => textract(text)),
      AnalyzeExpense: texts.map((text) => ({ ExpenseDocuments: [textract(text), textract(text)] })),
      Azure: texts.map((content) => azure(0, { content, polygon: corners() })),
      'Image Analysis': texts.map((text) => imageAnalysis(text, [{ text, boundingPolygon: corners() }])),
      PaddleOCR: texts.map((text) => ({ ...paddle(text), page_index: 0 })),
      "PaddleOCR's server": {
        result: {
          layoutParsingResults: texts.map((text) => ({ prunedResult: { overall_ocr_res: paddle(text) } })),
        },
      },
      TSV: texts.map(tsv).join(''),
    }),
  )('are a page each from %s', (_, file) => {
    expect([1, 2, 3].map((number) => read(file, { number }).map(({ text }) => text))).toEqual([
      ['a'],
      ['b'],
      ['c'],
    ]);
  });

  it('are refused where a later page comes twice', () => {
    const page = { ...paddle('a'), page_index: 1 };
    expect(() => read([page, page])).toThrow('page 2 twice');
  });
});

describe('other layouts', () => {
  it("reads every class of docTR's KIE export", () => {
    const word = (value: string) => ({ value, geometry: [0.1, 0.25, 0.25, 0.375] });
    const file = {
      pages: [{ dimensions: [200, 400], predictions: { words: [word('a')], dates: [word('b')] } }],
    };
    expect(read(file)).toEqual(['a', 'b'].map((text) => ({ text, box: BOX })));
  });

  it('joins the words that Image Analysis cut where its line has no space', () => {
    const words = [...'合计元'].map((text, i) => ({ text, boundingPolygon: [20 * i, 0, 20 * i + 19, 20] }));
    expect(read(imageAnalysis('合计 元', words)).map(({ text }) => text)).toEqual(['合计', '元']);
  });

  it('reads ALTO whose boxes are on the lines', () => {
    const line = (words: string) => alto(`<TextLine ${ALTO_BOX}>${words}</TextLine>`);
    expect(read(line('<String CONTENT="Net" WC="0.9"/><SP/><String CONTENT="in" WC="0.5"/><HYP/>'))).toEqual([
      { text: 'Net in-', box: BOX, confidence: 0.5 },
    ]);
    expect(read(line('<String CONTENT="a" HPOS="45" WIDTH="5"/>'))[0].box).toEqual([45, 50, 50, 75]);
  });

  it('takes ALTO 2 without a unit as tenths of a millimetre, and ALTO 4 as pixels', () => {
    const file = alto(altoLine, { namespace: 'ns-v2#', size: '' });
    expect(read(file, { unit: 'pt' })[0].box[0]).toBeCloseTo((4 / 25.4) * 72);
    expect(() => read(file)).toThrow('in mm10 and give no page size');
    expect(read(alto(altoLine, { size: '' }))[0].box).toEqual(BOX);
  });

  it.each<[unknown, RegExp]>([
    [{ ExpenseDocuments: [{ SummaryFields: [] }] }, /^ExpenseDocuments\[0\]\.Blocks: expected a list/],
    [{ Blocks: [{ BlockType: 'Word' }] }, /^Blocks\[0\]\.BlockType: expected a type/],
    [{ analyzeResult: { content: 'a' } }, /^analyzeResult\.pages: expected a list/],
    [{ pages: [{ dimensions: [200, 400], words: [] }] }, /^pages\[0\]\.blocks: expected a list/],
    [doctr([100, 900], [0, 0, 0.5, 0.5], null), /cropped or turned/],
  ])('refuses %j', (file, message) => expect(() => read(file)).toThrow(message));
});
