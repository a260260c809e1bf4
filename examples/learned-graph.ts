/** graphology's algorithms on the graph that the network learns: rows as components, columns by topological order. */
import { loadRecognizer } from '@legr/model/node';
import type { Segment } from '@legr/table';
import { connectedComponents } from 'graphology-components';
import { topologicalGenerations } from 'graphology-dag';

const segments = [
  ['Town', 'Rain', 'Sun'],
  ['Ayr', '940', '1310'],
  ['Bath', '830', '1560'],
].flatMap((texts, row) =>
  texts.map((text, col): Segment => ({
    text,
    box: [70 * col, 18 * row, 70 * col + 6 * text.length, 18 * row + 12],
  })),
);

const recognizer = await loadRecognizer();
const inspection = await recognizer.inspect(segments);
await recognizer.close();
if (!inspection) throw new Error('There is no table.');

const { graph } = inspection;
const [level, rightwards] = [graph.copy(), graph.copy()];
graph.forEachEdge((edge, { startRow, startCol }) => {
  if (startRow !== 0) level.dropEdge(edge);
  if (startCol <= 0) rightwards.dropEdge(edge);
});
const texts = (groups: string[][]): string =>
  groups
    .map((nodes) =>
      nodes
        .map((node) => graph.getNodeAttribute(node, 'label'))
        .sort()
        .join(' '),
    )
    .join(' | ');
console.log(`Rows: ${texts(connectedComponents(level))}`);
console.log(`Columns: ${texts(topologicalGenerations(rightwards))}`);
