import { distance } from 'fastest-levenshtein';

/** A word of a label's text, with the index of its cell. */
export interface Token {
  key: string;
  cell: number;
}

/**
 * Pairs the words of a line with tokens, keeping the order of both, so that repeated values go to successive cells.
 * `away` says how many text heights a word is from where a cell is expected. Gives each word's cell, if it has one.
 */
export function matchWords<W extends { key: string }>(
  words: readonly W[],
  tokens: readonly Token[],
  away: (word: W, cell: number) => number = () => 0,
): (number | undefined)[] {
  const gain = (word: W, { key, cell }: Token): number => {
    const far = away(word, cell);
    // The very same text is believed anywhere; a misreading only near its cell.
    if (word.key === key) return 1 / (1 + far);
    return 0.6 - distance(word.key, key) / Math.max(word.key.length, key.length) - far / 4;
  };
  // best[i][j] is the most that the words from i on gain from the tokens from j on.
  const best = Array.from({ length: words.length + 1 }, () => new Float64Array(tokens.length + 1));
  for (let i = words.length - 1; i >= 0; i--) {
    for (let j = tokens.length - 1; j >= 0; j--) {
      best[i][j] = Math.max(best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + gain(words[i], tokens[j]));
    }
  }
  let next = 0;
  return words.map((word, i) => {
    if (best[i][next] === best[i + 1][next]) return undefined;
    while (best[i][next] !== best[i + 1][next + 1] + gain(word, tokens[next])) next++;
    return tokens[next++].cell;
  });
}
