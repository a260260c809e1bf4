import Graph from 'graphology';
import { write } from 'graphology-gexf/browser';
import type { Method } from '../method/method';

/** The learned graph, with each node placed where its text stands. In GEXF, y runs upwards. */
export function toGexf({ graph }: Method): string {
  return write(Graph.from(graph), {
    formatNode: (_, { label, ...box }) => ({
      label,
      attributes: box,
      viz: { x: (box.x0 + box.x1) / 2, y: -(box.y0 + box.y1) / 2 },
    }),
  });
}
