import { type Box, InputError, type Segment } from '@legr/table';
import { checkedBox, polygonBox } from './boxes';
import { directionOfOutline } from './direction';

/** A value in a JSON file that knows its path, so that each complaint names its entry. */
export class JsonEntry {
  constructor(
    readonly value: unknown,
    readonly path = '',
  ) {}

  get present(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** The first of `keys` that is present. Python clients save `pageNumber` as `page_number`, which counts too. */
  get(...keys: string[]): JsonEntry {
    const fields = (this.value ?? {}) as Record<string, unknown>;
    const has = (name: string): boolean => fields[name] !== undefined && fields[name] !== null;
    const key = keys.find(has) ?? keys.map(snakeCase).find(has) ?? keys[0];
    return new JsonEntry(fields[key], this.path ? `${this.path}.${key}` : key);
  }

  /** The items of a list; none where it is absent. */
  items(): JsonEntry[] {
    if (!this.present) return [];
    if (!Array.isArray(this.value)) this.expected('a list');
    return this.value.map((item, index) => new JsonEntry(item, `${this.path}[${index}]`));
  }

  /** The items of nested lists, such as `blocks`, `lines`, `words`. */
  descend(...keys: string[]): JsonEntry[] {
    return keys.reduce<JsonEntry[]>(
      (entries, key) => entries.flatMap((entry) => entry.get(key).items()),
      [this],
    );
  }

  /** The values of an object, whatever their keys. */
  values(): JsonEntry[] {
    return Object.keys(this.value ?? {}).map((key) => this.get(key));
  }

  /** The value under the first of `keys` that is present, or else this one: a wrapper that a client may have dropped. */
  unwrap(...keys: string[]): JsonEntry {
    const inner = this.get(...keys);
    return inner.present ? inner : this;
  }

  text(): string {
    return typeof this.value === 'string' ? this.value : this.expected('a string');
  }

  number(): number {
    return Number.isFinite(this.value) ? (this.value as number) : this.expected('a number');
  }

  optionalNumber(): number | undefined {
    return this.present ? this.number() : undefined;
  }

  /** `[x0, y0, x1, y1]`. */
  box(): Box {
    return Array.isArray(this.value) ? checkedBox(this.value, this.path) : this.expected('[x0, y0, x1, y1]');
  }

  /** The box around a list of points. */
  polygon(): Box {
    return polygonBox(this.coordinates(), this.path);
  }

  /** Which way the text runs, for engines that list a word's corners from its own top left. */
  direction(): Segment['direction'] {
    return directionOfOutline(this.coordinates());
  }

  /** Of points written as `[x, y, …]`, `[[x, y], …]` or `[{x, y}, …]`, where a 0 may be left out. */
  private coordinates(): number[] {
    return this.items().flatMap((point) => {
      if (Array.isArray(point.value)) return point.items().map((value) => value.number());
      if (!point.present || typeof point.value !== 'object') return [point.number()];
      return [point.get('x', 'X').optionalNumber() ?? 0, point.get('y', 'Y').optionalNumber() ?? 0];
    });
  }

  expected(what: string): never {
    const found = this.value === undefined ? 'nothing' : JSON.stringify(this.value).slice(0, 40);
    throw new InputError(`${this.path || 'The file'}: expected ${what}, but found ${found}.`);
  }
}

function snakeCase(key: string): string {
  return key.replace(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
