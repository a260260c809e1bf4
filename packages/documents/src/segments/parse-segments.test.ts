import { describe, expect, it } from '@jest/globals';
import { InputError } from '@legr/table';
import { parseSegments } from './parse-segments';
import type { SourcePage } from './types';

const IMAGE: SourcePage = { number: 1, width: 400, height: 200, unit: 'px' };
const PDF: SourcePage = { number: 1, width: 200, height: 100, unit: 'pt' };
const TEXT = '"R&D"';
const BOX = [0, 50, 100, 75];
const POINTS = [
  [0, 50],
  [100, 50],
  [100, 75],
  [0, 75],
];

const textOf = (file: unknown) => (typeof file === 'string' ? file : JSON.stringify(file, null, 1));
const read = (file: unknown, page = IMAGE) =>
  parseSegments(new TextEncoder().encode(textOf(file))).forPage(page);

const tsv = (...rows: unknown[][]) => rows.map((row) => row.join('\t')).join('\n');
const TSV_PAGE = [1, 1, 0, 0, 0, 0, 0, 0, 400, 200, -1, ''];
const TSV_WORD = [5, 1, 1, 1, 1, 1, 0, 50, 100, 25, 90, TEXT];
const hocr = (body: string) =>
  `<?xml version="1.0"?>\n<html><body><div class='ocr_page' title='image "a;b.png"; bbox 0 0 400 200; ppageno 0'>\n${body}\n</div></body></html>`;
const alto = (page: string, word: string, head = '') =>
  `<alto xmlns="http://www.loc.gov/standards/alto/ns-v3#"><Description>${head}</Description>\n<Layout><Page ${page}><TextLine><String ${word} CONTENT="&quot;R&amp;D&quot;"/><SP/></TextLine></Page></Layout></alto>`;
const ALTO_SIZE = 'WIDTH="800" HEIGHT="400"';
const ALTO_WORD = 'HPOS="0" VPOS="100" WIDTH="200" HEIGHT="50"';
const paddle = {
  rec_texts: [TEXT],
  rec_scores: [0.9],
  rec_polys: [POINTS],
  dt_polys: [[], POINTS],
  page_index: null,
};
const textractWord = {
  BlockType: 'WORD',
  Text: TEXT,
  Confidence: 90,
  Geometry: { BoundingBox: { Left: 0, Top: 0.25, Width: 0.25, Height: 0.125 } },
};
const azure = (...words: object[]) => ({
  analyzeResult: { pages: [{ pageNumber: 1, width: 4, height: 2, unit: 'inch', words }] },
});
const azureWord = { content: TEXT, confidence: 0.9, polygon: POINTS.flat().map((value) => value / 100) };
const vision = (...words: object[]) => ({
  fullTextAnnotation: { pages: [{ width: 400, height: 200, blocks: [{ paragraphs: [{ words }] }] }] },
});
const symbols = [...TEXT].map((text) => ({ text }));
const vertices = [{ y: 50 }, { x: 100, y: 50 }, { x: 100, y: 75 }, { y: 75 }];
const doctrWord = {
  value: TEXT,
  confidence: 0.9,
  geometry: [
    [0, 0.25],
    [0.25, 0.375],
  ],
};

/** Formats that say how large their page is, or need not. */
const SCALABLE: Record<string, unknown> = {
  TSV: tsv(['level', 'page_num', 'text'], TSV_PAGE, [4, ...TSV_WORD.slice(1, 10), -1], TSV_WORD, [
    ...TSV_WORD.slice(0, 11),
    ' ',
  ]),
  'TSV with an added column': tsv([...TSV_PAGE, ''], [...TSV_WORD, 'checked']),
  'TSV without its header': tsv(TSV_PAGE, TSV_WORD),
  hOCR: hocr(
    `<span class="ocr_line" title="bbox 0 0 9 9"><span class='ocrx_word' title='bbox 0 50 100 75; x_wconf 90'><em>&quot;R&amp;D&#34;</em></span></span>`,
  ),
  'hOCR by character': hocr(
    `<span class='ocrx_word' title='bbox 0 50 100 75; x_wconf 90'>${[...TEXT].map((c) => `\n <span class='ocrx_cinfo' title='x_bboxes 0 0 1 1'>${c}</span>`).join('')}</span>`,
  ),
  ALTO: alto(ALTO_SIZE, `${ALTO_WORD} WC="0.9"`),
  docTR: { pages: [{ dimensions: [200, 400], blocks: [{ lines: [{ words: [doctrWord] }] }] }] },
  'docTR with a table': { pages: [{ dimensions: [200, 400], blocks: [], tables: [{ cells: [doctrWord] }] }] },
  Textract: { Blocks: [{ BlockType: 'PAGE' }, { ...textractWord, BlockType: 'LINE' }, textractWord] },
  'Textract in parts': [
    { Blocks: [{ BlockType: 'PAGE', Page: 1 }], NextToken: 'x' },
    { Blocks: [{ ...textractWord, Page: 1 }] },
  ],
  Azure: azure(azureWord),
  'Azure from Python': {
    pages: [{ page_number: 1, width: 400, height: 200, words: [{ ...azureWord, polygon: vertices }] }],
  },
  'Azure Read': {
    analyzeResult: {
      readResults: [
        {
          page: 1,
          width: 400,
          height: 200,
          lines: [{ words: [{ text: TEXT, confidence: 0.9, boundingBox: POINTS.flat() }] }],
        },
      ],
    },
  },
  Vision: { responses: [vision({ symbols, confidence: 0.9, boundingBox: { vertices } })] },
  'Vision of a PDF': vision({
    symbols,
    confidence: 0.9,
    boundingBox: { normalizedVertices: [{ y: 0.25 }, { x: 0.25, y: 0.375 }] },
  }),
};
const OTHERS: Record<string, unknown> = {
  ours: { segments: [{ text: TEXT, box: BOX, confidence: 0.9 }] },
  'our output': { version: 1, segments: [{ text: TEXT, page: 1, box: BOX, confidence: 0.9 }], tables: [] },
  'a bare list': [{ text: TEXT, box: BOX, confidence: 0.9 }],
  'PaddleOCR 3': { res: paddle },
  'PP-StructureV3': { doc_preprocessor_res: { angle: -1 }, overall_ocr_res: paddle },
  'PaddleOCR 2': [[[POINTS, [TEXT, 0.9]]]],
  'PaddleOCR 2, one page': [[POINTS, [TEXT, 0.9]]],
};

const OURS = [OTHERS.ours, OTHERS['our output'], OTHERS['a bare list']];

describe('parseSegments', () => {
  it.each(Object.entries({ ...SCALABLE, ...OTHERS }))('reads %s, also with a BOM and CRLF', (_, file) => {
    const id = OURS.includes(file) ? 0 : undefined;
    const expected = [{ text: TEXT, box: BOX, confidence: 0.9, id }];
    expect(read(file)).toEqual(expected);
    expect(read(`\uFEFF${textOf(file).replaceAll('\n', '\r\n')}\r\n`)).toEqual(expected);
    expect(read(file, { ...IMAGE, number: 2 })).toBeUndefined();
  });

  it.each([...Object.entries(SCALABLE), ['PaddleOCR 3', { ...paddle, page_index: 0 }]])(
    'scales %s to a PDF page',
    (_, file) => {
      expect(read(file, PDF)![0].box).toEqual([0, 25, 50, 37.5]);
    },
  );

  it.each([
    [{ segments: [] }],
    [[]],
    [tsv(TSV_PAGE)],
    [hocr('')],
    [[null]],
    [{ responses: [{}] }],
    [{ Blocks: [{ BlockType: 'PAGE' }] }],
    [azure()],
  ])('gives an empty page for %j', (file) => expect(read(file)).toEqual([]));

  it('keeps the order, blank entries and pages of our own format', () => {
    const segments = [
      { text: ' b', box: BOX, page: 2 },
      { text: 'x', box: BOX },
      { text: '', box: [1, 1, 1, 1], page: 2 },
    ];
    expect(read({ segments }, { ...IMAGE, number: 2 })!.map(({ text }) => text)).toEqual([' b', '']);
  });

  it('takes a parsed list, numbers its entries and keeps their optional fields', () => {
    const second = { text: 'b', box: BOX, bold: true, spaceAfter: false, script: 'sub', direction: 0 };
    const source = parseSegments([{ text: 'a', box: BOX, page: 2 }, second]);
    expect(source.forPage(IMAGE)).toEqual([{ ...second, id: 1 }]);
  });

  it("reads a text detector's boxes", () => {
    expect(read({ segments: [{ box: BOX }] })).toEqual([{ text: '', box: BOX, id: 0 }]);
    expect(read({ res: { dt_polys: [POINTS] } })).toEqual([{ text: '', box: BOX }]);
  });

  it("reads Vision's flat annotations, hOCR's lines, and ALTO's units and Tesseract's confidences", () => {
    const textAnnotations = ['all', 'a'].map((description) => ({ description, boundingPoly: { vertices } }));
    expect(read({ textAnnotations })).toEqual([{ text: 'a', box: BOX }]);
    expect(read(hocr('<span class="ocr_line" title="bbox 0 50 100 75">a\n b</span>'))).toEqual([
      { text: 'a b', box: BOX },
    ]);
    expect(read(alto('', ALTO_WORD, '<MeasurementUnit>inch1200</MeasurementUnit>'), PDF)![0].box).toEqual([
      0, 6, 12, 9,
    ]);
    const confidence = (value: string) =>
      read(alto(ALTO_SIZE, `${ALTO_WORD} WC="${value}"`, '<softwareName>tesseract 5</softwareName>'))![0]
        .confidence;
    expect(['0.5', '0.96', '0.100'].map(confidence)).toEqual([0.05, 0.96, 1]);
  });

  it('rejoins what Vision and Azure cut without a space', () => {
    const piece = (text: string, x: number, space = false) => ({
      symbols: [{ text, property: space ? { detectedBreak: { type: 'SPACE' } } : {} }],
      boundingBox: {
        vertices: [
          { x, y: 10 },
          { x: x + 9, y: 30 },
        ],
      },
    });
    const words = [piece('(', 0), piece('7', 10), piece(')', 20, true), piece('8', 32), piece('9', 200)];
    expect(read(vision(...words))!.map(({ text }) => text)).toEqual(['(7)', '8', '9']);
    const characters = [0, 1, 3].map((offset, i) => ({
      content: '合计元'[i],
      span: { offset, length: 1 },
      polygon: [i, 0, i + 1, 1],
    }));
    expect(read(azure(...characters))!.map(({ text }) => text)).toEqual(['合计', '元']);
  });

  const ours = (entry: object) => ({
    segments: [
      { text: 'a', box: BOX },
      { text: 'b', ...entry },
    ],
  });
  it.each<[unknown, RegExp]>([
    [' \n', /empty/],
    [tsv(['level', 'page_num', 'conf'], TSV_PAGE), /no text column/],
    ['{"segments": [', /not valid JSON/],
    ['a,b\n1,2', /known format/],
    [{ words: [] }, /known format/],
    [{ version: 2, segments: [] }, /version 2/],
    [{ segments: 'a' }, /^segments: expected a list/],
    [{ segments: [null] }, /^segments\[0\]\.box: expected .*, but found nothing/],
    [{ segments: [{ word: 'a', box: BOX }] }, /^segments\[0\]\.text: expected a string, but found nothing/],
    [ours({ box: BOX, direction: 45 }), /^segments\[1\]\.direction: expected 0 or 90/],
    [ours({}), /^segments\[1\]\.box: expected \[x0, y0, x1, y1\]/],
    [ours({ box: [1, 2, 3] }), /^segments\[1\]\.box: .* has 3/],
    [ours({ box: [1, 2, '3', null] }), /^segments\[1\]\.box: .*not a number/],
    [ours({ box: [50, 2, 3, 4] }), /^segments\[1\]\.box: .*ends before it starts/],
    [ours({ box: BOX, page: 0 }), /^segments\[1\]\.page: expected a page number/],
    [[{ text: 'a', box: [900, 0, 990, 9] }], /outside page 1 \(400 × 200 px\), such as "a"/],
    [['a', 'b'].map((text) => ({ text, box: [0.1, 0.1, 0.2, 0.2] })), /fractions/],
    [tsv(TSV_PAGE, TSV_WORD.with(7, '')), /^Line 2: .*not a number/],
    [tsv(TSV_PAGE, TSV_WORD.slice(0, 5)), /^Line 2: .*columns/],
    [tsv(TSV_PAGE.with(8, 200).with(9, 400), TSV_WORD), /cropped or turned/],
    [hocr('<span class="ocrx_word" id="w7" title="bbox 1 2">a</span>'), /^Page 1, word w7: .* has 2/],
    [hocr('').slice(0, -9), /truncated/],
    [alto(ALTO_SIZE, 'ID="s3"'), /^Page 1, String s3: .*missing/],
    [{ ...paddle, rec_polys: [] }, /^rec_polys: expected 1 boxes/],
    [
      { ...paddle, doc_preprocessor_res: { model_settings: { use_doc_unwarping: true } } },
      /use_doc_unwarping=False/,
    ],
    [{ Blocks: [textractWord], NextToken: 'x' }, /^NextToken: expected the last part/],
    [azure({ content: 'a' }), /^analyzeResult\.pages\[0\]\.words\[0\]\.polygon: /],
    [{ responses: [{ error: { message: 'Bad image data.' } }] }, /Vision failed: Bad image data/],
  ])('refuses %j', (file, message) => {
    expect(() => read(file)).toThrow(message);
    expect(() => read(file)).toThrow(InputError);
  });

  it('refuses text in another encoding, and pixels of unknown size on a PDF page', () => {
    expect(() => parseSegments(Buffer.from('\uFEFF[]', 'utf16le'))).toThrow('not UTF-8');
    expect(() => read(OTHERS['PaddleOCR 2'], PDF)).toThrow('no page size');
  });
});
