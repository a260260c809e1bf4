/** TEDS alone: it needs no other part of LEGR, and no tensor library. */
import { explainTeds, teds } from '@legr/metrics';

const truth = `<table>
  <tr><td colspan="2">Rain</td></tr>
  <tr><td>North</td><td>12.5</td></tr>
</table>`;
const prediction = `<table>
  <tr><td>Rain</td><td></td></tr>
  <tr><td>North</td><td>12.6</td></tr>
</table>`;

console.log(`TEDS ${teds(prediction, truth).toFixed(3)}`);
console.log(`TEDS-S ${teds(prediction, truth, { structureOnly: true }).toFixed(3)}`);
for (const { kind, cost } of explainTeds(prediction, truth).edits) console.log(`${kind} costs ${cost}`);
