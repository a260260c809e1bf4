import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '@legr/table/internal';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { cpuOfChildren } from './costs';
import { LEGR, report, runProgram } from './measure';
import { drawPoorPage, GOODS } from './poor-pages';

const CHINESE_GOODS =
  '全脂牛乳,黑豆粉,食用油,干電池,烏龍茶,打印用紙,照明器具,燕麦片,木工工具,六角螺母,運費'.split(',');
const HAN_FONT = '@fontsource/m-plus-1-code/files/m-plus-1-code-japanese-500-normal.woff2';
GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(HAN_FONT), 'han');

type Command = (files: string[], list: string) => string[];

const legr: Command = (files) => [process.execPath, LEGR, 'extract', ...files, '-f', 'json', '-j', '1'];

/** The CPU seconds a page of a command that gets all the pages in one run, on one core. Start-up is included. */
async function timeOn(pages: readonly Uint8Array[], command: Command): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'legr-scans-'));
  try {
    const [files, list] = [pages.map((_, index) => join(folder, `${index}.png`)), join(folder, 'list.txt')];
    for (const [index, png] of pages.entries()) await writeFile(files[index], png);
    await writeFile(list, files.join('\n'));
    const start = cpuOfChildren();
    runProgram('taskset', ['--cpu-list', '0', ...command(files, list)]);
    return (cpuOfChildren() - start) / pages.length;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Tesseract only reads the pages. */
export async function raceTesseract(pages: readonly Uint8Array[], tesseract: string): Promise<void> {
  const ours = await timeOn(pages, legr);
  const theirs = await timeOn(pages, (_, list) => [
    'env',
    'OMP_THREAD_LIMIT=1',
    tesseract,
    list,
    '-',
    'quiet',
    'tsv',
  ]);
  report('CPU seconds a page: legr extract, Tesseract', `${ours.toFixed(2)}, ${theirs.toFixed(2)}`);
  report('times as fast as Tesseract', (theirs / ours).toFixed(1));
}

/** An A4 page at 200 dpi with 40 rows of two names and two numbers, in 10-point type. */
function drawList(goods: readonly string[], random: Random): Uint8Array {
  const canvas = createCanvas(1654, 2339);
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = 'black';
  context.font = '28px till, han';
  for (let row = 0; row < 40; row++) {
    const texts = [
      random.pick(goods),
      random.pick(goods),
      `${random.integer(1, 999)}`,
      (1000 * random.next()).toFixed(2),
    ];
    texts.forEach((text, col) => context.fillText(text, 150 + 380 * col, 200 + 48 * row));
  }
  return canvas.toBuffer('image/png');
}

/** Generated receipts beside Tesseract, and Chinese pages beside Latin ones with as many phrases. */
export async function benchOcrSpeed({
  limit,
  tesseract,
}: {
  limit: number;
  tesseract: string;
}): Promise<void> {
  const seeds = [...Array(limit).keys()];
  const receipts: Uint8Array[] = [];
  for (const seed of seeds)
    receipts.push((await drawPoorPage('crumpled receipt', seed, new Random(seed))).png);
  console.log(`${limit} receipts`);
  await raceTesseract(receipts, tesseract);
  const lists = (goods: readonly string[]): Uint8Array[] =>
    seeds.map((seed) => drawList(goods, new Random(seed)));
  const [latin, chinese] = [await timeOn(lists(GOODS), legr), await timeOn(lists(CHINESE_GOODS), legr)];
  console.log(`${limit} pages of 160 phrases in each script`);
  report('CPU seconds a page: Latin, Chinese', `${latin.toFixed(2)}, ${chinese.toFixed(2)}`);
  report('Chinese against Latin', `${(chinese / latin).toFixed(2)}×`);
}
