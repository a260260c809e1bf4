import { escapeUTF8 as escape } from 'entities/escape';
import type { Pair } from './scores/score-pair';
import { shownSpans, type TedsNode } from './teds/describe';
import { explainTeds, type Edit, type TedsExplanation } from './teds/explain';
import type { TedsOptions } from './teds/tree';

const KINDS: Record<Edit['kind'], [meaning: string, colour: string]> = {
  inserted: ['only in the prediction', '#2f9e4455'],
  dropped: ['only in the truth', '#e0313155'],
  respanned: ['other spans', '#1c7ed655'],
  misread: ['other text', '#f59f0066'],
  retagged: ['another tag', '#ae3ec955'],
};

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif }
body { margin: 2rem auto; max-width: 100rem; padding: 0 1rem }
section { border-top: 1px solid #8886; margin-top: 2rem }
h2 { font-size: 1.1rem; overflow-wrap: anywhere }
.sides { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)) }
figure { margin: 0; overflow-x: auto }
table { border-collapse: collapse; font-size: 0.85rem }
td, th { border: 1px solid #888; height: 1.4em; min-width: 1em; padding: 0.15rem 0.4rem; text-align: left }
details, figcaption { margin: 0.5rem 0 }
mark { border-radius: 3px; color: inherit; padding: 0 0.3rem }
${Object.entries(KINDS)
  .map(([kind, [, colour]]) => `.${kind} { background: ${colour} }`)
  .join('\n')}`;

/** A page of its own that shows each pair side by side with the differences coloured, worst first. */
export function htmlReport(pairs: readonly Pair[], options: TedsOptions = {}): string {
  const metric = options.structureOnly ? 'TEDS-S' : 'TEDS';
  const sections = pairs
    .map(({ name, pred, truth }) => ({ name, ...explainTeds(pred, truth, options) }))
    .sort((a, b) => a.score - b.score)
    .map(({ name, ...explanation }) =>
      section(`${metric} ${explanation.score.toFixed(4)}: ${name}`, explanation),
    );
  const legend = Object.entries(KINDS).map(
    ([kind, [meaning]]) => `<mark class="${kind}">${kind}</mark> ${meaning}`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${metric} report</title>
<style>${STYLE}</style>
<h1>${metric} report, worst first</h1>
<p>${legend.join(' · ')}</p>
${sections.join('\n')}
</html>
`;
}

function section(title: string, { edits, pred, truth }: TedsExplanation): string {
  const editOf = new Map<TedsNode | undefined, Edit>();
  for (const edit of edits) editOf.set(edit.pred, edit).set(edit.truth, edit);
  const side = (label: string, nodes?: TedsNode[]): string =>
    `<figure><figcaption>${label}</figcaption>${nodes ? drawTable(nodes, editOf) : '<p>No table.</p>'}</figure>`;
  const items = edits.map((edit) => `<li>${escape(editInWords(edit))}</li>`).join('');
  const count = `${edits.length} ${edits.length === 1 ? 'edit' : 'edits'}`;
  return `<section><h2>${escape(title)}</h2>
<div class="sides">${side('Prediction', pred)}${side('Truth', truth)}</div>
${items && `<details><summary>${count}</summary><ol>${items}</ol></details>`}</section>`;
}

/** Draws the table anew from its nodes, so that none of the input's markup reaches the page. */
function drawTable(nodes: TedsNode[], editOf: Map<TedsNode | undefined, Edit>): string {
  const rows: TedsNode[][] = [];
  for (const node of nodes) {
    if (node.row === undefined) continue;
    rows[node.row] ??= [];
    if (node.col !== undefined) rows[node.row].push(node);
  }
  const drawCell = (node: TedsNode): string => {
    const edit = editOf.get(node);
    const { rowSpan, colSpan } = shownSpans(node);
    const tag = node.header ? 'th' : 'td';
    const spans = rowSpan * colSpan > 1 ? ` rowspan="${rowSpan}" colspan="${colSpan}"` : '';
    const mark = edit ? ` class="${edit.kind}" title="${escape(editInWords(edit))}"` : '';
    return `<${tag}${spans}${mark}>${escape(node.text ?? '')}</${tag}>`;
  };
  return `<table>${rows.map((cells) => `<tr>${cells.map(drawCell).join('')}</tr>`).join('')}</table>`;
}

/** A line for people, who count rows and columns from 1. */
function editInWords(edit: Edit): string {
  const node = edit.kind === 'inserted' ? edit.pred : edit.truth;
  const row = node.row === undefined ? '' : ` in row ${node.row + 1}`;
  const col = node.col === undefined ? '' : `, column ${node.col + 1}`;
  const detail = ({ tag, text, rowSpan, colSpan }: TedsNode): string => {
    if (edit.kind === 'retagged') return tag;
    if (edit.kind === 'respanned') return `${rowSpan}×${colSpan}`;
    return text === undefined ? '' : `“${text}”`;
  };
  const details = [edit.pred, edit.truth].flatMap((side) => (side ? [detail(side)] : [])).join(' for ');
  return `${edit.kind} ${node.tag}${row}${col}${details && `: ${details}`} (cost ${+edit.cost.toFixed(2)})`;
}
