import { centreX, centreY } from '@legr/table/internal';
import { prefixed, type Feature } from './feature';
import { squash } from './squash';

const numbered = (words: string): RegExp =>
  new RegExp(
    `^(?:supp\\S+ |appendix )?(?:${words})\\S{0,6}(?:$| ?(?:n[°ºo]\\.? ?)?[a-z]?[-.]?[\\d٠-٩ivx])`,
    'iu',
  );

const TITLES = [
  numbered('tab|t a b|tau|[cq]uadro|exhibit|schedule|çizelge|bảng|табл|πίνακ|πινακ|جدول|ตาราง|[表표]'),
  numbered('fig|abb|chart|gr[aá][fp]|scheme|algorithm|listing|şekil|hình|rys|рис|σχήμα|شكل|그림|[图圖図]'),
];
/** A sentence that only names a table, as in "Table 3 shows". */
const SENTENCE = /^\S+ \S*\d[,)]? \p{Ll}/u;
/** The page is followed in this many upright strips. */
const STRIPS = 24;
/** A node of this many characters is a line of prose. */
const PROSE = 45;

const EACH_WAY = ['table', 'figure', 'prose'];
const COLUMNS = [...prefixed('title.above', EACH_WAY), ...prefixed('title.below', EACH_WAY)];

/** How near the closest title of a table or a figure is, above and below a node, and how much prose lies between. */
export const titleFeature: Feature = {
  input: 'box',
  columns: COLUMNS,
  write({ layout: { nodes, unit, bounds }, lines }, out, offset, width) {
    const kinds = nodes.map(({ text }) =>
      SENTENCE.test(text) ? -1 : TITLES.findIndex((title) => title.test(text)),
    );
    if (kinds.every((kind) => kind < 0)) return;
    const stripOf = (x: number): number =>
      Math.min(STRIPS - 1, Math.floor((STRIPS * (x - bounds[0])) / (bounds[2] - bounds[0] || 1)));
    const numbers = new Map(nodes.map((node, index) => [node, index]));
    [lines, lines.toReversed()].forEach((inOrder, way) => {
      const last = new Int32Array(STRIPS).fill(-1);
      const prose = new Int32Array(STRIPS);
      for (const line of inOrder) {
        line.forEach((node, place) => {
          const [{ box, text }, index] = [node, numbers.get(node) as number];
          const strip = stripOf(centreX(box));
          const [title, at] = [last[strip], offset + index * width + way * EACH_WAY.length];
          if (title >= 0) {
            out[at + kinds[title]] =
              2 - 2 * squash(Math.abs(centreY(box) - centreY(nodes[title].box)) / unit, 15);
            out[at + 2] = 2 * squash(prose[strip], 4);
          }
          if (kinds[index] >= 0) {
            // A short title stands for all the room beside it, up to the next column of the page.
            const beyond = line.slice(place + 1).find((other) => stripOf(other.box[0]) >= STRIPS / 2 - 1);
            const from = place > 0 ? stripOf(box[0]) : 0;
            const to = beyond ? Math.max(stripOf(box[2]) + 1, stripOf(beyond.box[0])) : STRIPS;
            last.fill(index, from, to);
            prose.fill(0, from, to);
          } else if (text.length >= PROSE) {
            for (let other = stripOf(box[0]); other <= stripOf(box[2]); other++) prose[other]++;
          }
        });
      }
    });
  },
};
