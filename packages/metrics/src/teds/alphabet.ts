import { checkLimit } from '../limits';

/** Spells each token of a pair of tables, be it a code point or a tag, as one UTF-16 unit. ASCII stands for itself. */
export class Alphabet {
  private readonly units = new Map<string, string>();

  token(token: string): string {
    let unit = this.units.get(token);
    if (unit === undefined) {
      checkLimit('alphabet', this.units.size + 1);
      unit = String.fromCharCode(128 + this.units.size);
      this.units.set(token, unit);
    }
    return unit;
  }

  text(text: string): string {
    return text.replace(/\P{ASCII}/gu, (character) => this.token(character));
  }
}
