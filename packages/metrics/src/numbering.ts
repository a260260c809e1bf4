/** Makes a function that numbers strings from 0 in the order in which it first sees them. */
export function numbering(): (text: string) => number {
  const ids = new Map<string, number>();
  return (text) => ids.get(text) ?? ids.set(text, ids.size).size - 1;
}
