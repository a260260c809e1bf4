import { boxArea, padBox, type Box } from '@legr/table/internal';
import { html, nothing, svg } from 'lit-html';
import { Maximize2, Minimize2, SquareDashed } from 'lucide';
import { isAffine, type PageView } from '../reading';
import { addRegion } from '../state/editing';
import { opening } from '../state/jobs';
import { showPage } from '../state/navigation';
import type { Doc } from '../state/storage';
import { drawing, pageIndex, sketch, tab, wholePage } from '../state/store';
import { edgeList } from './edge-list';
import { graphLayer } from './graph-layer';
import { gridLayer, rectangle, tableBox, textHeight } from './grid-layer';
import { button, count, stepper, swatch, type View } from './parts';

let shown: { blob: Blob; url: string } | undefined;

/** One picture is in view at a time, so the address of the last one can be given up. */
function addressOf(blob: Blob): string {
  if (shown?.blob !== blob) {
    if (shown) URL.revokeObjectURL(shown.url);
    shown = { blob, url: URL.createObjectURL(blob) };
  }
  return shown.url;
}

/** The user's own image, turned upright, where the browser can show it as it is. Otherwise what the model saw. */
function picture({ file, opaque }: Doc, view: PageView): View {
  const original = opaque && isAffine(view.toSource);
  const { width, height } = original ? view.source : view;
  return svg`<image href=${addressOf(original ? file : view.picture)} width=${width} height=${height}
    transform=${original ? `matrix(${view.fromSource.join(' ')})` : nothing}></image>`;
}

/** The table with some of the page round it, or nothing where the table fills much of the page anyway. */
function closeUp({ width, height }: PageView): Box | undefined {
  if (!tableBox.value || boxArea(tableBox.value) > 0.45 * width * height) return undefined;
  const [x0, y0, x1, y1] = padBox(tableBox.value, 2 * textHeight.value);
  const more = Math.max(0, (0.55 * (x1 - x0) - (y1 - y0)) / 2);
  return [Math.max(0, x0), Math.max(0, y0 - more), Math.min(width, x1), Math.min(height, y1 + more)];
}

function sketched([a, b]: [DOMPoint, DOMPoint]): Box {
  return [Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x), Math.max(a.y, b.y)];
}

function draw(event: PointerEvent): void {
  if (!drawing.value) return;
  const canvas = event.currentTarget as SVGSVGElement;
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(canvas.getScreenCTM()?.inverse());
  if (event.type === 'pointerdown') {
    canvas.setPointerCapture(event.pointerId);
    sketch.value = [point, point];
  } else if (sketch.value && event.type === 'pointermove') sketch.value = [sketch.value[0], point];
  else if (sketch.value) {
    const box = sketched(sketch.value);
    sketch.value = undefined;
    if (boxArea(box) === 0) return;
    drawing.value = false;
    void addRegion(box);
  }
}

function legend(view: PageView): View {
  if (drawing.value) return html`<span>Drag a rectangle round one table. Escape cancels.</span>`;
  if (tab.value === 'method') {
    return html`${swatch('line row', 'Same row')}${swatch('line column', 'Same column')}
    ${swatch('line cell', 'Same cell')}${swatch('line apart', 'Neither')}${swatch('moved', 'Moved')}`;
  }
  const origin = view.textSource === 'ocr' ? 'by OCR' : 'from the PDF';
  return html`${swatch('head', 'Header')}${swatch('doubtful', 'To check')} <span class="grow"></span
    ><span>${count(view.segments.length, 'word')} ${origin}</span>`;
}

export function pagePane(doc: Doc, view: PageView): View {
  const near = drawing.value ? undefined : closeUp(view);
  const [x0, y0, x1, y1] = (!wholePage.value && near) || [0, 0, view.width, view.height];
  const zoom = wholePage.value
    ? { label: 'Fit table', icon: Minimize2 }
    : { label: 'Whole page', icon: Maximize2 };
  return html`<section class="pane page" aria-label="Page">
    <header>
      ${doc.pages.length > 1 ? stepper('Page', pageIndex.value, doc.pages.length, showPage) : html`<h2>Page</h2>`}
      <span class="grow"></span>
      ${near ? button(zoom.label, () => (wholePage.value = !wholePage.value), { icon: zoom.icon, kind: 'quiet' }) : nothing}
      ${button('Draw a region', () => (drawing.value = !drawing.value), {
        icon: SquareDashed,
        kind: 'quiet',
        pressed: drawing.value,
        disabled: opening.value !== undefined,
      })}
    </header>
    <div class="easel">
      <svg
        class=${drawing.value ? 'canvas drawing' : 'canvas'}
        role="img"
        aria-label="Page ${view.number}, with what was recognized drawn over it"
        viewBox="${x0} ${y0} ${x1 - x0} ${y1 - y0}"
        @pointerdown=${draw}
        @pointermove=${draw}
        @pointerup=${draw}
      >
        ${picture(doc, view)}
        <g class="layer">${tab.value === 'method' ? graphLayer(view) : gridLayer()}</g>
        ${drawing.value && sketch.value ? rectangle(sketched(sketch.value), 'sketch') : nothing}
      </svg>
    </div>
    <footer class="inline muted">${legend(view)}</footer>
    ${tab.value === 'method' ? edgeList() : nothing}
  </section>`;
}
