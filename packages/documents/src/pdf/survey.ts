import { boxArea, type Box, type Rule } from '@legr/table/internal';
import { hideActualText, withActualText } from './text/actual-text';
import { Ground } from './drawing/ground';
import { withoutHiddenLayers } from './pdfium/layers';
import type { Letter } from './text/letter';
import { intersect } from './matrix';
import { readObjects, switchOff, type Drawn, type PathObject, type PictureObject } from './pdfium/objects';
import { patchesOf } from './drawing/patches';
import { findRules } from './drawing/rules';
import { readSeenLetters } from './text/seen-letters';
import { respellSigns } from './text/seen-signs';
import { turnStacks } from './text/turned';
import { takeTypedRules } from './text/typed-rules';
import { withUnderscores } from './text/underscores';
import { findWatermarks } from './text/watermarks';
import type { LoadedPage } from './pdfium/loaded-page';

/** What a page shows, in points. */
export interface Survey {
  /** In the order of drawing. */
  letters: Letter[];
  /** Cut to the area that is read. */
  pictures: PictureObject[];
  paths: PathObject[];
  /** All but the watermarks, which are no longer drawn. */
  drawn: Drawn[];
  ground: Ground;
  /** Absent on a page that is too intricate. */
  rules?: Rule[];
  /** Filled shapes that are intricate enough to be letters turned into outlines. */
  shapes: number;
}

/** An outlined letter has about this many corners and curves. */
export const INTRICATE = 9;

export function surveyPage(page: LoadedPage, area: Box): Survey {
  const objects = withoutHiddenLayers(page, readObjects(page));
  const ground = new Ground(patchesOf(objects), [0, 0, page.width, page.height]);
  const texts = objects.filter((object) => object.kind === 'text');
  const paths = objects.filter((object) => object.kind === 'path');
  hideActualText(page, texts);
  let shapes = 0;
  for (const { fill, subpaths } of paths) {
    if (fill) for (const { curved } of subpaths) shapes += Math.floor(curved.length / INTRICATE);
  }
  const all = withActualText(readSeenLetters(page, texts, ground));
  const watermarks: ReadonlySet<Drawn> = findWatermarks(all, ground);
  switchOff(page, watermarks);
  const seen = watermarks.size > 0 ? all.filter(({ style }) => !watermarks.has(style.object)) : all;
  const drawn = objects.filter((object) => !watermarks.has(object));
  respellSigns(page, seen, drawn);
  turnStacks(seen);
  const typed = takeTypedRules(seen);
  const { letters, used } = withUnderscores(seen, ground.patches);
  return {
    letters,
    paths,
    drawn,
    pictures: objects
      .filter((object) => object.kind === 'picture')
      .map((picture) => ({ ...picture, box: intersect(picture.box, intersect(picture.clip, area)) }))
      .filter(({ box }) => boxArea(box) > 0),
    ground,
    rules: findRules(ground, used)?.concat(typed),
    shapes,
  };
}
