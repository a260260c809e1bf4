import type * as PdfjsModule from 'pdfjs-dist';
import type { PdfPlatform } from '../types';

export type Pdfjs = typeof PdfjsModule;

interface Parser {
  WorkerMessageHandler: { initializeFromPort(port: LocalPort): void };
}

interface Message {
  chunk?: { fnArray?: unknown[]; argsArray: unknown[] };
}

/**
 * Joins pdf.js's two halves in one thread. Its own port clones each message deeply, and so every glyph of a
 * page. Operator lists are only read, so this one copies just the two arrays that the sender reuses.
 */
class LocalPort {
  private readonly listeners = new Set<(event: { data: Message }) => void>();

  postMessage(message: Message, transfer?: Transferable[] | null): void {
    const { chunk } = message;
    const data = chunk?.fnArray
      ? { ...message, chunk: { ...chunk, fnArray: [...chunk.fnArray], argsArray: [...chunk.argsArray] } }
      : structuredClone(message, { transfer: transfer ?? [] });
    void Promise.resolve().then(() => this.listeners.forEach((listener) => listener({ data })));
  }

  addEventListener(_name: string, listener: (event: { data: Message }) => void): void {
    this.listeners.add(listener);
  }
}

async function importHalves(): Promise<[Pdfjs, Parser]> {
  // The legacy build swaps these for script versions, over corner cases that it never meets.
  // That would slow down the whole process, so they are put back.
  const { parse, stringify } = JSON;
  const { push } = Array.prototype;
  const halves = await Promise.all([
    // @ts-expect-error The minified builds, which load faster, come without types.
    import('pdfjs-dist/legacy/build/pdf.min.mjs') as Promise<Pdfjs>,
    // @ts-expect-error This half has no types in any build.
    import('pdfjs-dist/legacy/build/pdf.worker.min.mjs') as Promise<Parser>,
  ]);
  Object.assign(JSON, { parse, stringify });
  Object.assign(Array.prototype, { push });
  return halves;
}

interface Surface {
  canvas: OffscreenCanvas;
  context: OffscreenCanvasRenderingContext2D;
}

export function createSurface(platform: PdfPlatform, width: number, height: number): Surface {
  const canvas = platform.createCanvas(width, height);
  return { canvas, context: canvas.getContext('2d', { willReadFrequently: true }) as Surface['context'] };
}

/** The classes through which pdf.js reaches the platform. Its own need a DOM. */
function factories(platform: PdfPlatform): Record<string, object> {
  const folders = { cMapUrl: 'cmaps', standardFontDataUrl: 'standard_fonts', wasmUrl: 'wasm' };
  const none = (): string => 'none';
  return {
    BinaryDataFactory: class {
      fetch({ kind, filename }: { kind: keyof typeof folders; filename: string }): Promise<Uint8Array> {
        return platform.readAsset(`${folders[kind]}/${filename}`);
      }
    },
    CanvasFactory: class {
      create(width: number, height: number): Surface {
        return createSurface(platform, width, height);
      }
      reset({ canvas }: Surface, width: number, height: number): void {
        Object.assign(canvas, { width, height });
      }
      destroy(surface: Surface): void {
        this.reset(surface, 1, 1);
      }
    },
    FilterFactory: class {
      addFilter = none;
      addAlphaFilter = none;
      addLuminosityFilter = none;
      destroy = none;
    },
  };
}

let imported: Promise<[Pdfjs, Parser]> | undefined;

/** Starts to parse a PDF in this thread. The task must be destroyed. */
export async function startPdfjs(
  bytes: Uint8Array,
  platform: PdfPlatform,
  password?: string,
): Promise<{ pdfjs: Pdfjs; task: PdfjsModule.PDFDocumentLoadingTask }> {
  const [pdfjs, parser] = await (imported ??= importHalves());
  const port = new LocalPort();
  parser.WorkerMessageHandler.initializeFromPort(port);
  const verbosity = pdfjs.VerbosityLevel.ERRORS;
  const task = pdfjs.getDocument({
    // pdf.js takes over the buffer that it is given.
    data: new Uint8Array(bytes),
    password,
    worker: pdfjs.PDFWorker.create({ port: port as unknown as Worker, verbosity }),
    verbosity,
    isEvalSupported: false,
    // Glyphs come as outlines and pictures as bytes, the same on every platform.
    disableFontFace: true,
    useSystemFonts: false,
    isOffscreenCanvasSupported: false,
    isImageDecoderSupported: false,
    useWorkerFetch: false,
    ...factories(platform),
  });
  return { pdfjs, task };
}
