import { boxArea, type Box, type Rule } from '@legr/table/internal';
import { hideActualText, withActualText } from './text/actual-text';
import { Ground } from './drawing/ground';
import { withoutHiddenLayers } from './pdfium/layers';
import type { Letter } from './text/letters';
import { intersect } from './matrix';
import {
  allOf,
  readObjects,
  switchOff,
  type Drawn,
  type PathObject,
  type PictureObject,
} from './pdfium/objects';
import { patchesOf } from './drawing/patches';
import { findRules } from './drawing/rules';
import { readSeenLetters } from './text/seen-letters';
import { respellSigns } from './text/seen-signs';
import { withStacksTurned } from './text/turned';
import { findTypedRules } from './text/typed-rules';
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
  hideActualText(page, objects.texts);
  let shapes = 0;
  for (const { fill, subpaths } of objects.paths) {
    if (fill) for (const { curved } of subpaths) shapes += Math.floor(curved.length / INTRICATE);
  }
  const letters = withActualText(readSeenLetters(page, objects.texts, ground));
  const watermarks = findWatermarks(letters, ground);
  switchOff(page, watermarks);
  const texts = objects.texts.filter((text) => !watermarks.has(text));
  const seen = watermarks.size > 0 ? letters.filter(({ style }) => !watermarks.has(style.object)) : letters;
  const drawn = allOf({ ...objects, texts });
  respellSigns(page, seen, drawn);
  const typed = findTypedRules(withStacksTurned(seen));
  const { letters: spelled, used } = withUnderscores(typed.letters, ground.patches);
  return {
    letters: spelled,
    paths: objects.paths,
    drawn,
    pictures: objects.pictures
      .map((picture) => ({ ...picture, box: intersect(picture.box, intersect(picture.clip, area)) }))
      .filter(({ box }) => boxArea(box) > 0),
    ground,
    rules: findRules(ground, used)?.concat(typed.rules),
    shapes,
  };
}
