import { boxArea, enclose, padBox, type Box } from '@legr/table/internal';
import type { LoadedPage } from './file';
import { frameOf } from '../frame';
import { intersect } from '../matrix';
import { allOf, eachAlone, switchOff, type Drawn, type PageObjects } from './objects';
import { render } from './render';

const PROBE_DPI = 36;
/** A grey on which both black and white show. */
const PROBE_PAPER = 123;

/** The objects that are in no layer that is switched off. PDFium tells that only by not drawing the layer. */
export function withoutHiddenLayers(page: LoadedPage, objects: PageObjects): PageObjects {
  const all = allOf(objects);
  const unpainted = new Set<Drawn>(objects.texts.filter(({ invisible }) => invisible));
  const layers = new Map<string, Drawn[]>();
  for (const object of all) {
    const { layer } = object.marks;
    if (layer !== undefined && !unpainted.has(object) && !layers.get(layer)?.push(object))
      layers.set(layer, [object]);
  }
  const hidden = new Set(
    eachAlone(page, all, [...layers.values()], (members) => {
      const area = intersect(padBox(enclose(members.map(({ box }) => box)) as Box, 2), [
        0,
        0,
        page.width,
        page.height,
      ]);
      if (boxArea(area) === 0) return [];
      const { data } = render(page, frameOf(area, 0, PROBE_DPI), PROBE_PAPER);
      return data.every((gray) => gray === PROBE_PAPER) ? [members[0].marks.layer] : [];
    }).flat(),
  );
  if (hidden.size === 0) return objects;
  const isShown = ({ marks }: Drawn): boolean => !hidden.has(marks.layer);
  switchOff(
    page,
    all.filter((object) => !isShown(object)),
  );
  const { texts, paths, pictures, gradients } = objects;
  return {
    texts: texts.filter(isShown),
    paths: paths.filter(isShown),
    pictures: pictures.filter(isShown),
    gradients: gradients.filter(isShown),
  };
}
