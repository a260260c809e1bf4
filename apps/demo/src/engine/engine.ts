import { openDocument } from '@legr/documents';
import type { DocumentPage, OcrEngine } from '@legr/documents';
import { extractPages } from '@legr/extract/core';
import { holdsCentre, InputError, type Box, type Table } from '@legr/table/internal';
import { toMethod, type Method } from '../method/method';
import type { PageView, Reading } from '../reading';
import { decodeImages, isOpaque } from './images';
import { loadModels, pdf, recognizerBytes, startRecognizer, type Models } from './models';
import { fromView, toView } from './pages';

export interface Progress {
  step: string;
  /** From 0 to 1, where it is known. */
  share?: number;
}

export type Report = (progress: Progress) => void;

const NO_TEXT = 'There is no text in that region.';

/** All the heavy work. It keeps nothing of a document, so it can be stopped and started anew at any time. */
export class Engine {
  private loaded?: Models;

  constructor(private readonly weights?: Blob) {}

  /** Loads the models now, and not at the first job. */
  async start(): Promise<void> {
    await this.models();
  }

  /** Changes the recognizer, or throws and keeps the old one. Without `weights`, to the shipped one. */
  async useWeights(weights?: Blob): Promise<void> {
    if (!this.loaded) {
      this.loaded = await loadModels(weights);
      return;
    }
    const next = await startRecognizer(await recognizerBytes(weights));
    await this.loaded.recognizer.close();
    this.loaded.recognizer = next;
  }

  async read(file: File, password: string | undefined, report: Report): Promise<Reading> {
    const { ocr, ...models } = await this.models();
    const pages: PageView[] = [];
    let pageCount: number | undefined;
    const tell = (step: string, part: number): void => {
      const page = pageCount ? ` on page ${pages.length + 1} of ${pageCount}` : '';
      report({ step: step + page, share: pageCount && (pages.length + part) / pageCount });
    };
    const read: OcrEngine['read'] = (...input) => {
      tell('Reading the text', 0.1);
      return ocr.read(...input);
    };
    report({ step: 'Opening the file' });
    const document = openDocument(new Uint8Array(await file.arrayBuffer()), {
      password,
      decodeImages,
      pdf,
      ocr: { read, spot: (image) => ocr.spot(image) },
      finder: models.finder,
    });
    async function* keeping(): AsyncGenerator<DocumentPage> {
      let first = 0;
      for await (const page of document) {
        pageCount = page.pageCount;
        tell('Recognizing tables', 0.6);
        yield page;
        pages.push(await toView(page, first));
        first += page.segments.length;
      }
    }
    const result = await extractPages(keeping(), { ...models, source: file.name });
    return { result, pages, opaque: pages.length === 1 && (await isOpaque(file)) };
  }

  /** The tables of pages that have been read before, by the present weights. */
  async recognize(pages: PageView[], report: Report): Promise<Table[]> {
    function* opened(): Generator<ReturnType<typeof fromView>> {
      for (const page of pages) {
        report({
          step: `Recognizing tables on page ${page.number}`,
          share: (page.number - 1) / pages.length,
        });
        yield fromView(page);
      }
    }
    return (await extractPages(opened(), await this.models())).tables;
  }

  /** The words that are centred in `box`, on the upright page, as one table. */
  async recognizeRegion(view: PageView, box: Box): Promise<Table> {
    const members = [...view.segments.keys()].filter((index) => holdsCentre(box, view.segments[index].box));
    if (members.length === 0) throw new InputError(NO_TEXT);
    const page = fromView({ ...view, segments: members.map((index) => view.segments[index]) });
    const [table] = (await extractPages([page], { ...(await this.models()), cropped: true })).tables;
    if (!table) throw new InputError(NO_TEXT);
    const cells = table.cells.map((cell) => ({
      ...cell,
      segments: cell.segments.map((index) => view.first + members[index]),
    }));
    return { ...table, cells };
  }

  /** How the model arrives at a table from the page's segments at `members`. */
  async inspect(view: PageView, members: number[]): Promise<Method> {
    const segments = members.map((index) => view.segments[index]);
    const { recognizer } = await this.models();
    const needsImage = !view.rules || (await recognizer.imageScale(segments)) > 0;
    const image = needsImage ? await fromView(view).image() : undefined;
    const inspection = await recognizer.inspect(
      segments,
      image,
      view.rules,
      image ? undefined : view.segments,
    );
    if (!inspection) throw new InputError('This table has no words of the page in it.');
    return toMethod(inspection, segments);
  }

  private async models(): Promise<Models> {
    return (this.loaded ??= await loadModels(this.weights));
  }
}
