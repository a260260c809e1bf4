import { boxArea, enclose, padBox, type Box, type GrayImage } from '@legr/table/internal';
import { viewOf, type MappedView } from '../view';
import { areAlike, colourAt, type Ground } from '../drawing/ground';
import type { Letter, Style } from './letter';
import { readLetters } from './read-letters';
import { holds, intersect, rotation, transformBox } from '../matrix';
import { eachAlone, without, type TextObject } from '../pdfium/objects';
import { render } from '../pdfium/render';
import type { LoadedPage } from '../pdfium/loaded-page';

/** Text whose colour is within this of its ground's, in each channel, may not be seen. */
const FAINT = 24;
/** A letter is seen if it changes some pixel by this much, of 255. */
const LEAST_CONTRAST = 8;
const CHECK_DPI = 100;
/** As a share of the page's height. */
const BAND_GAP = 0.1;
/** A letter is read if the clip leaves this share of its width, and of its height. */
const LEAST_SHOWN = 0.3;
/** In points. */
const LARGEST_SPECK = 2;

function isInClip({ ink, text, style }: Letter): boolean {
  const { clip } = style.object;
  if (holds(clip, ink)) return true;
  const [x0, y0, x1, y1] = intersect(ink, clip);
  return (
    text === '' || (x1 - x0 >= LEAST_SHOWN * (ink[2] - ink[0]) && y1 - y0 >= LEAST_SHOWN * (ink[3] - ink[1]))
  );
}

/** Whether the text may be painted over or in the colour of its ground. Most text is plainly not. */
function mayBeHidden({ box, order, colour }: TextObject, ground: Ground): boolean {
  if (!ground.hasAreas) return areAlike(ground.paper, colour.rgb, FAINT);
  // A fill that only grazes the text hides none of it.
  const core = padBox(box, -0.3 * Math.min(box[2] - box[0], box[3] - box[1]));
  const near = ground.areasIn(core);
  if (near.some((patch) => patch.order > order && patch.alpha > 0.9)) return true;
  const below = near.filter(({ kind }) => kind !== 'shape');
  const corners = [colourAt(below, core[0], core[1]), colourAt(below, core[2], core[3])];
  return corners.some((behind) => areAlike(behind, colour.rgb, FAINT));
}

function differs(a: GrayImage, b: GrayImage, box: Box): boolean {
  const [x0, x1] = [Math.max(0, Math.floor(box[0])), Math.min(a.width, Math.ceil(box[2]))];
  for (let y = Math.max(0, Math.floor(box[1])); y < Math.min(a.height, box[3]); y++) {
    for (let at = y * a.width + x0; at < y * a.width + x1; at++) {
      if (Math.abs(a.data[at] - b.data[at]) >= LEAST_CONTRAST) return true;
    }
  }
  return false;
}

/** The middle of a letter's ink in pixels, which its neighbours do not reach. A thin dash may be drawn a pixel off. */
function middleOf([x0, y0, x1, y1]: Box): Box {
  const [dx, dy] = [x1 - x0 > 3 ? 0.25 * (x1 - x0) : 0, y1 - y0 > 3 ? 0 : -1];
  return [x0 + dx, y0 + dy, x1 - dx, y1 - dy];
}

/** PDFium's stand-ins for the fonts that are not embedded have only Latin letters. */
const isUndrawn = ({ ink, style }: Letter): boolean =>
  !style.font.isEmbedded && Math.min(ink[2] - ink[0], ink[3] - ink[1]) < 0.02 * style.size;

/** Whether a letter that PDFium does not draw is uncovered, and stands out from its ground in `bare`. */
function wouldShow(
  { start, end, baseline, style }: Letter,
  bare: GrayImage,
  view: MappedView,
  ground: Ground,
): boolean {
  const [along, across] = [(start + end) / 2, baseline - 0.3 * style.size];
  const middle = transformBox(rotation(style.angle), [along, across, along, across]);
  const { order, colour } = style.object;
  const covers = ground
    .areasIn(middle)
    .filter((patch) => patch.kind === 'fill' && patch.order > order && patch.alpha > 0.9);
  const [x, y] = view.fromSource(middle).map(Math.floor);
  const gray = 0.3 * (colour.rgb >> 16) + 0.59 * ((colour.rgb >> 8) & 255) + 0.11 * (colour.rgb & 255);
  return covers.length === 0 && Math.abs(bare.data[y * bare.width + x] - gray) >= LEAST_CONTRAST;
}

/** The parts of the page that hold the letters. Those far above each other are apart, so that less is drawn. */
function bandsOf(letters: readonly Letter[], page: Box): Box[] {
  const bands: Box[] = [];
  const boxes = letters
    .filter(({ text }) => text !== '')
    .map(({ ink, style }) => padBox(ink, style.size / 2));
  for (const box of boxes.sort((a, b) => a[1] - b[1])) {
    const last = bands.at(-1);
    if (last && box[1] < last[3] + BAND_GAP * page[3]) bands[bands.length - 1] = enclose([last, box]) as Box;
    else bands.push(box);
  }
  return bands.map((band) => intersect(band, page)).filter((band) => boxArea(band) > 0);
}

/**
 * Draws the page with and without `objects`, which settles it whatever the blending, masks and patterns.
 * A letter that changes no pixel is dropped, unless it lies under a picture: that is a scan's text layer.
 */
function seenOnly(page: LoadedPage, objects: TextObject[], letters: Letter[], ground: Ground): Letter[] {
  const bands = bandsOf(letters, ground.page);
  if (bands.length === 0) return [];
  const views = bands.map((band) => viewOf(band, 0, CHECK_DPI));
  const drawBands = (): GrayImage[] => views.map((view) => render(page, view));
  const [shownBands, bareBands] = [drawBands(), without(page, objects, drawBands)];
  return letters.flatMap((letter) => {
    const at = Math.max(
      0,
      bands.findLastIndex((band) => band[1] <= letter.ink[1]),
    );
    const [view, shown, bare] = [views[at], shownBands[at], bareBands[at]];
    if (letter.text === '' || differs(shown, bare, middleOf(view.fromSource(letter.ink)))) return letter;
    if (isUndrawn(letter)) return wouldShow(letter, bare, view, ground) ? letter : [];
    const { order } = letter.style.object;
    const covers = ground
      .areasIn(letter.ink)
      .filter((patch) => patch.kind === 'picture' && patch.order > order);
    return covers.length > 0 ? { ...letter, style: { ...letter.style, invisible: true } } : [];
  });
}

/** Drops the specks of text before a word, such as the `12B` by which Word marks a heading for its bookmarks. */
function withoutSpecks(letters: Letter[]): Letter[] {
  const specks = new Set<Style>();
  for (let at = letters.length - 2, next = letters[at + 1]; at >= 0; at--) {
    const { style, end, baseline } = letters[at];
    const isSmall = style.size < Math.min(LARGEST_SPECK, next.style.size / 4);
    if (isSmall && Math.hypot(next.start - end, next.baseline - baseline) < next.style.size)
      specks.add(style);
    if (!specks.has(style)) next = letters[at];
  }
  return specks.size > 0 ? letters.filter(({ style }) => !specks.has(style)) : letters;
}

/** The page's letters in the order of drawing, less those that are clipped away or hidden by paint. */
export function readSeenLetters(page: LoadedPage, texts: readonly TextObject[], ground: Ground): Letter[] {
  // PDFium drops a letter that repeats one just before, which may be a hidden one. So each group is read alone.
  const [plain, invisible, doubtful]: TextObject[][] = [[], [], []];
  for (const text of texts) {
    if (!holds(text.clip, text.box) && boxArea(intersect(padBox(text.box, 0.1), text.clip)) === 0) continue;
    (text.invisible ? invisible : mayBeHidden(text, ground) ? doubtful : plain).push(text);
  }
  const read = (group: readonly TextObject[]): Letter[] => readLetters(page, group).filter(isInClip);
  if (plain.length === texts.length) return withoutSpecks(read(plain));
  const groups = eachAlone(page, texts, [plain, invisible, doubtful], read);
  return withoutSpecks(
    groups[0]
      .concat(groups[1], seenOnly(page, doubtful, groups[2], ground))
      .sort((a, b) => a.style.object.order - b.style.object.order),
  );
}
