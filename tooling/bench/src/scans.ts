import { readFile } from 'node:fs/promises';
import { readIcdar2013Documents } from '@legr/datasets';
import { openDocument } from '@legr/documents/node';
import { createExtractor } from '@legr/extract';
import { teds } from '@legr/metrics';
import { enclose, type Box, type GrayImage, type Table } from '@legr/table/internal';
import sharp from 'sharp';
import { matchRegions } from './matching';
import { mean, percent, report } from './measure';
import { raceTesseract } from './ocr-speed';

const [DPI, DEGREES] = [200, 2];

/** The page turned clockwise about its centre, as a PNG, with the way from the page's pixels to its own. */
async function skew({
  data,
  width,
  height,
}: GrayImage): Promise<{ png: Uint8Array; place: (box: Box) => Box }> {
  const turned = sharp(data, { raw: { width, height, channels: 1 } }).rotate(DEGREES, {
    background: 'white',
  });
  const { data: png, info } = await turned.png({ compressionLevel: 1 }).toBuffer({ resolveWithObject: true });
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((DEGREES * Math.PI) / 180));
  const corner = (left: number, top: number): Box => {
    const [x, y] = [left - width / 2, top - height / 2];
    const [u, v] = [x * cos - y * sin + info.width / 2, x * sin + y * cos + info.height / 2];
    return [u, v, u, v];
  };
  return {
    png,
    place: (box) => enclose([0, 2].flatMap((x) => [1, 3].map((y) => corner(box[x], box[y])))) ?? box,
  };
}

function structureScores(found: readonly Table[], truth: readonly { table: Table; box: Box }[]): number[] {
  const regions = found.map((table) => ({ page: 1, box: table.regions?.[0].box ?? ([0, 0, 0, 0] as const) }));
  return matchRegions(
    regions,
    truth.map(({ box }) => ({ page: 1, box })),
  ).map((match, index) =>
    match < 0 ? 0 : teds(found[match], truth[index].table, { structureOnly: true, ignoreHeader: true }),
  );
}

/** The ICDAR 2013 pages that have tables, as PDFs and as skewed images, with no regions given. A missed table scores 0. */
export async function benchScans(
  folder: string,
  { limit = Infinity, tesseract, verbose }: { limit?: number; tesseract?: string; verbose?: boolean },
): Promise<void> {
  const extractor = createExtractor({ threads: 1 });
  const scores = { pdf: [] as number[], scan: [] as number[] };
  const scans: Uint8Array[] = [];
  for await (const { id, file, tables } of readIcdar2013Documents(folder)) {
    if (scans.length >= limit) break;
    const pages = [...new Set(tables.map(({ regions }) => regions[0].page))].slice(0, limit - scans.length);
    for await (const page of openDocument(await readFile(file), { pages, dpi: DPI })) {
      const truth = tables
        .filter(({ regions }) => regions[0].page === page.number)
        .map(({ table, regions }) => ({ table, box: regions[0].box }));
      const { png, place } = await skew(await page.image());
      const onScan = truth.map(({ table, box }) => ({ table, box: place(page.fromSource(box)) }));
      const pdf = structureScores((await extractor.extract(file, { pages: [page.number] })).tables, truth);
      const scan = structureScores((await extractor.extract(png)).tables, onScan);
      scans.push(png);
      scores.pdf.push(...pdf);
      scores.scan.push(...scan);
      if (verbose)
        report(
          `  ${id} page ${page.number}`,
          `${pdf.map(percent).join(' ')} → ${scan.map(percent).join(' ')}`,
        );
    }
  }
  await extractor.close();
  report(`TEDS-S of ${scores.pdf.length} tables, from the PDFs`, percent(mean(scores.pdf)));
  report(`from ${DPI} dpi images skewed by ${DEGREES}°`, percent(mean(scores.scan)));
  if (tesseract) await raceTesseract(scans, tesseract);
}
