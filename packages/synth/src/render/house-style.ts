import { isFigure, type Random } from '@legr/table/internal';
import { compact, isBlank, keepRows, retile, type MarkupTable } from '@legr/datasets/markup';
import type { Draft, DraftCell } from '../markup/draft';
import type { Language } from '../text/language';
import { groupThousands } from '../text/vocabulary';
import { printable } from './text';

type Edit = (text: string) => string;

/** Writes figures as many European and Canadian offices do, so that one number is several words. */
function spaceThousands(decimalComma: boolean): Edit {
  return (text) => {
    const spaced = text.replace(/(?<=\d),(?=\d{3}\b)/g, ' ');
    return decimalComma ? spaced.replace(/(?<=\d)\.(?=\d)/g, ',') : spaced;
  };
}

function figureEdits(random: Random, { domain }: MarkupTable): Edit[] {
  const edits: [Edit, probability: number][] = [
    [
      (text) => text.replace(/^(?!(19|20)\d\d$)\d{4,}/, (digits) => groupThousands(digits)),
      domain === 'statistics' ? 0.85 : 0.1,
    ],
    [spaceThousands(random.chance(0.5)), domain === 'statistics' ? 0.3 : 0.12],
    [(text) => text.replace(/(?<=\d)%/g, ' %'), 0.15],
    [(text) => text.replace(/^\$(?=\S)/, '$ '), 0.15],
    [(text) => text.replace(/ (?=[([])/, '\n'), 0.06],
    [(text) => text.replace(/ ?± ?/, ' ± '), 0.5],
  ];
  return edits.filter(([, probability]) => random.chance(probability)).map(([edit]) => edit);
}

function listEdit(bullet: string): Edit {
  return (text) => {
    const items = text.split(/\n|(?<=\p{Ll}{3}[.;]) /u);
    return items.length > 1 && text.length > 50 ? items.map((item) => bullet + item).join('\n') : text;
  };
}

/** Lists of properties often have no header, and nor has a table that goes on from the page before. */
function dropHeader(markup: Draft, random: Random): Draft {
  const cells = markup.cells.filter((cell) => !isBlank(cell));
  if (markup.headerRows === 0 || !random.chance(markup.genre ? 0.09 : markup.cols === 2 ? 0.25 : 0.04))
    return markup;
  const body = compact({
    ...keepRows({ ...markup, cells }, (row) => row >= markup.headerRows),
    cols: markup.cols,
  });
  if (body.rows < 3 || body.cols < 2) return markup;
  // The page before may have ended inside the first row, of which only the end of the longest cell is left.
  const top = body.cells.filter((cell) => cell.row === 0);
  const longest = top.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  if (longest.col === 0 || longest.text.length < 40 || random.chance(0.6))
    return retile({ ...markup, ...body }, body.cells);
  const rest = {
    ...longest,
    text: longest.text.slice(longest.text.indexOf(' ', longest.text.length >> 1) + 1),
  };
  return retile({ ...markup, ...body }, [
    rest,
    ...body.cells.filter((cell) => cell.row > 0 || (cell.rowSpan > 1 && cell !== longest)),
  ]);
}

/** Spreadsheets often merge no rows in the header: a name stands in its last row, under blanks. */
function unmergeHeader(markup: Draft): Draft {
  const cells = markup.cells.map((cell) =>
    cell.row < markup.headerRows ? { ...cell, row: cell.row + cell.rowSpan - 1, rowSpan: 1 } : cell,
  );
  return retile(markup, cells);
}

const TOTAL = /^(sub|grand )?total|^net |^balance|^(ins)?gesamt|^summe|^all\b/i;

/** Varies a table as publishers do: its language, the form of figures, lists inside long cells, and the header. */
export function applyHouseStyle(original: Draft, random: Random, { translate }: Language): Draft {
  const unmerged = original.genre === 'statistics' && random.chance(0.2);
  const markup = dropHeader(unmerged ? unmergeHeader(original) : original, random);
  // A genre has its own figures and lists.
  const edits = markup.genre ? [] : figureEdits(random, markup);
  const list =
    !markup.genre && random.chance(0.35) ? listEdit(random.pick(['• ', '• ', '- ', '– ', ''])) : undefined;
  const cells = markup.cells.map((cell): DraftCell => {
    let text = printable(cell.text);
    const inBody = cell.row >= markup.headerRows;
    if (inBody && isFigure(text)) for (const edit of edits) text = edit(text);
    else if (inBody && list && cell.col > 0) text = list(text);
    const isTotal = !markup.genre && inBody && cell.col === 0 && TOTAL.test(text);
    // Cells of one shape make all later steps several times faster than the many shapes that spreading gives.
    const { row, col, rowSpan, colSpan, bold, align, indent } = cell;
    const role = isTotal ? 'total' : cell.role;
    return { row, col, rowSpan, colSpan, text: translate(text), bold, align, indent, role };
  });
  return { ...markup, cells };
}
