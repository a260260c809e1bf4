/** A vote on whether two items belong together: for if positive, against if negative. */
export type Vote = Record<'a' | 'b' | 'weight', number>;

/** For each item, the edges that leave or reach it, without loops: those in `edges` from `starts[item]` up to `starts[item + 1]`. */
export class Incidence {
  readonly starts: Int32Array;
  readonly edges: Int32Array;

  constructor(
    readonly count: number,
    readonly sources: Int32Array,
    readonly targets: Int32Array,
  ) {
    const starts = new Int32Array(count + 2);
    for (let edge = 0; edge < sources.length; edge++) {
      if (sources[edge] === targets[edge]) continue;
      starts[sources[edge] + 2]++;
      starts[targets[edge] + 2]++;
    }
    for (let at = 1; at < starts.length; at++) starts[at] += starts[at - 1];
    this.starts = starts;
    this.edges = new Int32Array(starts[count + 1]);
    for (let edge = 0; edge < sources.length; edge++) {
      if (sources[edge] === targets[edge]) continue;
      this.edges[starts[sources[edge] + 1]++] = edge;
      this.edges[starts[targets[edge] + 1]++] = edge;
    }
  }
}

/** Joins items, surest votes first, wherever the votes between two clusters sum to more than zero. */
export function cluster(count: number, votes: readonly Vote[]): number[][] {
  const [sources, targets] = [
    new Int32Array(votes.map(({ a }) => a)),
    new Int32Array(votes.map(({ b }) => b)),
  ];
  return clusterEdges(
    new Incidence(count, sources, targets),
    new Float32Array(votes.map(({ weight }) => weight)),
  );
}

/** The edges whose weight is positive, heaviest first, and equal ones in their order. */
function surestFirst(weights: Float32Array): Int32Array {
  // Positive floats order as their bits do. So each edge becomes one integer, and these sort without a comparator.
  const bits = new Int32Array(weights.buffer, weights.byteOffset, weights.length);
  const halves = new Int32Array(2 * weights.length);
  let count = 0;
  for (let edge = 0; edge < weights.length; edge++) {
    if (!(weights[edge] > 0)) continue;
    halves[2 * count] = edge;
    halves[2 * count++ + 1] = -bits[edge];
  }
  new BigInt64Array(halves.buffer, 0, count).sort();
  for (let at = 0; at < count; at++) halves[at] = halves[2 * at];
  return halves.subarray(0, count);
}

/** `cluster`, with a vote on each edge of a graph. */
export function clusterEdges(
  { count, sources, targets, starts, edges }: Incidence,
  weights: Float32Array,
): number[][] {
  const members: number[][] = [];
  const owner = new Int32Array(count);
  for (let item = 0; item < count; item++) members.push([(owner[item] = item)]);
  const inFavour = surestFirst(weights);
  for (let joined = true; joined;) {
    joined = false;
    // A pair is asked once a round, which keeps two large clusters that share many votes cheap.
    const refused = new Set<number>();
    for (let vote = 0; vote < inFavour.length; vote++) {
      const a = owner[sources[inFavour[vote]]];
      const b = owner[targets[inFavour[vote]]];
      if (a === b) continue;
      const small = members[a].length < members[b].length ? a : b;
      const large = a + b - small;
      if (refused.has(small * count + large)) continue;
      let sum = 0;
      for (const item of members[small]) {
        for (let at = starts[item]; at < starts[item + 1]; at++) {
          const edge = edges[at];
          if (owner[sources[edge] + targets[edge] - item] === large) sum += weights[edge];
        }
      }
      if (sum <= 0) {
        refused.add(small * count + large);
        continue;
      }
      for (const item of members[small]) {
        owner[item] = large;
        members[large].push(item);
      }
      members[small].length = 0;
      joined = true;
    }
  }
  return members.filter((items) => items.length > 0);
}
