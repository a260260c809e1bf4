import { boxArea } from '@legr/table';
import type { Box } from '@legr/table';
import type { Content } from './content';
import type { Picture, State, TextRun } from './device';
import type { Font, Glyph } from './font';
import { interpret } from './interpret';
import { determinant, IDENTITY, intersect, rotation, transformBox } from './matrix';

/** What the letters of one text operation share. Lengths are in points. */
export interface Style {
  font: Font;
  /** The direction of writing, in whole degrees clockwise. */
  angle: number;
  size: number;
  /** The length of an em along the line, which differs from `size` in stretched text. */
  em: number;
  /** The extra space after each letter. */
  tracking: number;
  invisible: boolean;
}

/** A glyph at its place. The axes are turned by the style's angle, so that x runs along the line. */
export interface Letter {
  glyph: Glyph;
  style: Style;
  start: number;
  end: number;
  baseline: number;
}

/** What a page shows, in points. */
export interface Survey {
  /** In the order of drawing. */
  letters: Letter[];
  pictures: { box: Box; dpi: number; source: Picture['source'] }[];
  /** Filled shapes that are intricate enough to be letters turned into outlines. */
  shapes: number;
}

/** A path of this many numbers has more than a dozen corners or several curves. */
const INTRICATE = 40;

function addLetters({ font, em: m, glyphs, origins }: TextRun, state: State, letters: Letter[]): void {
  const [dx, dy] = font.vertical ? [-m[2], -m[3]] : m;
  const em = Math.hypot(dx, dy);
  const size = (Math.abs(determinant(m)) / em) * font.height;
  if (!(size > 0)) return;
  const angle = (Math.round((Math.atan2(dy, dx) * 180) / Math.PI) + 360) % 360;
  const tracking = (state.charSpacing / state.fontSize) * em;
  const style = { font, angle, size, em: em * font.height, tracking, invisible: state.invisibleText };
  const [cos, sin] = rotation(angle);
  const clip = transformBox(rotation(-angle), state.clip);
  // Upright glyphs in a column are treated as a line that runs down the page.
  const [back, aside] = font.vertical ? [0.88 * em, 0.17 * size] : [0, 0];
  glyphs.forEach((glyph, index) => {
    const x = origins[2 * index];
    const y = origins[2 * index + 1];
    const start = x * cos + y * sin - back;
    const end = start + (font.vertical ? em : Math.abs(glyph.advance) * em);
    const baseline = y * cos - x * sin - aside;
    const seen = end >= clip[0] && start <= clip[2] && baseline > clip[1] && baseline - 0.7 * size < clip[3];
    if (seen) letters.push({ glyph, style, start, end, baseline });
  });
}

/** Collects the letters that are in sight on the page, and the parts of its pictures that are in `area`. */
export function surveyPage(content: Content, area: Box): Survey {
  const survey: Survey = { letters: [], pictures: [], shapes: 0 };
  interpret(
    content,
    {
      text(run, state) {
        if (boxArea(state.clip) > 0) addLetters(run, state, survey.letters);
      },
      path(commands, { fill }) {
        if (fill) survey.shapes += Math.floor(commands.length / INTRICATE);
      },
      picture({ width, height, source }, { matrix, clip }) {
        const box = intersect(transformBox(matrix, [0, 0, 1, 1]), intersect(clip, area));
        survey.pictures.push({
          box,
          source,
          dpi: 72 * Math.sqrt((width * height) / Math.abs(determinant(matrix))),
        });
      },
    },
    IDENTITY,
    [0, 0, content.width, content.height],
  );
  return survey;
}
