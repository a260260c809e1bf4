/** A vote on whether two items belong together: for if positive, against if negative. */
export type Vote = Record<'a' | 'b' | 'weight', number>;

/** Joins items, surest votes first, wherever the votes between two clusters sum to more than zero. */
export function cluster(count: number, votes: readonly Vote[]): number[][] {
  const members = Array.from({ length: count }, (_, item) => [item]);
  const owner = Int32Array.from(members.keys());
  const votesOf = members.map((): Vote[] => []);
  for (const vote of votes) {
    votesOf[vote.a].push(vote);
    votesOf[vote.b].push(vote);
  }
  const inFavour = votes.filter((vote) => vote.weight > 0).sort((a, b) => b.weight - a.weight);
  for (let joined = true; joined;) {
    joined = false;
    // A pair is asked once a round, which keeps two large clusters that share many votes cheap.
    const refused = new Set<number>();
    for (const { a, b } of inFavour) {
      if (owner[a] === owner[b]) continue;
      const small = members[owner[a]].length < members[owner[b]].length ? owner[a] : owner[b];
      const large = owner[a] + owner[b] - small;
      if (refused.has(small * count + large)) continue;
      let sum = 0;
      for (const item of members[small]) {
        for (const vote of votesOf[item]) if (owner[vote.a + vote.b - item] === large) sum += vote.weight;
      }
      if (sum <= 0) {
        refused.add(small * count + large);
        continue;
      }
      for (const item of members[small].splice(0)) {
        owner[item] = large;
        members[large].push(item);
      }
      joined = true;
    }
  }
  return members.filter((items) => items.length > 0);
}
