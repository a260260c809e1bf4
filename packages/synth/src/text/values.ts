import type { Random } from '@legr/table/internal';
import { oneOf, spread, times } from '../chance';
import { capitalized, groupThousands, phrase } from './vocabulary';

export type Value = () => string;

/** Makers of the values in business documents. All follow one country's way of writing numbers and dates. */
export interface Values {
  /** A number up to `most`, with grouped thousands. */
  number: (most: number, places?: number) => string;
  amount: Value;
  /** An amount, in most documents with its currency. */
  money: Value;
  currency: string;
  percent: Value;
  date: Value;
  phone: Value;
  email: Value;
  account: Value;
  person: Value;
  company: Value;
  place: Value;
  street: Value;
  town: Value;
  product: Value;
}

export const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
export const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

const SYLLABLES =
  'al an ber bro ca dal den el field ford gar ham ing ka ley lo mar mi nor o per ri ro sen ta ton ve win'.split(
    ' ',
  );

export const twoDigits = (value: number): string => String(value).padStart(2, '0');
const digits = (random: Random, count: number): string => times(count, () => random.integer(0, 9)).join('');
const capitals = (random: Random, count: number): string =>
  String.fromCharCode(...times(count, () => random.integer(65, 90)));
const name = (random: Random): string =>
  capitalized(times(random.integer(2, 3), () => random.pick(SYLLABLES)).join(''));

/** A maker of codes that share a pattern, such as article or order numbers. */
export function codeFormat(random: Random): Value {
  const pattern = oneOf(
    random,
    '####|######|##########|A#####|AA-####|AAA-###-##|##.###.##|####/##|### ###|AA##AA|##-#######|AAA',
  );
  return () => pattern.replace(/#+|A+/g, (run) => (run[0] === 'A' ? capitals : digits)(random, run.length));
}

function dateFormat(random: Random): Value {
  const pattern = oneOf(
    random,
    'D.M.Y|D.M.Y|D/M/Y|M/D/Y|M/D/y|Y-M-D|D-M-Y|D.M.y|D N Y|N D, Y|D-N-y|D N|M/D|D.M.|Y/M/D',
  );
  const year = random.integer(1995, 2032);
  return () => {
    const month = random.integer(1, 12);
    const parts: Record<string, string> = {
      D: twoDigits(random.integer(1, 28)),
      M: twoDigits(month),
      N: MONTHS[month - 1],
      Y: String(year),
      y: twoDigits(year % 100),
    };
    return pattern.replace(/[DMNYy]/g, (part) => parts[part]);
  };
}

export function pickValues(random: Random): Values {
  const [thousands, point] = random.weighted([
    [[',', '.'], 5],
    [['.', ','], 2],
    [[' ', ','], 2],
    [['', '.'], 1],
    [['', ','], 0.5],
    [["'", '.'], 0.3],
  ]);
  const number = (most: number, places = 0): string => {
    const [whole, ...fraction] = spread(random, most / 300, most)
      .toFixed(places)
      .split('.');
    return [groupThousands(whole, thousands), ...fraction].join(point);
  };
  const [scale, cents] = [spread(random, 300, 3e5), random.chance(0.88) ? 2 : 0];
  const amount = (): string => number(scale, cents);
  const currency = oneOf(random, '$|$|€|€|£|EUR|USD|CHF|kr|Rs.|R$|¥');
  const priced = oneOf(random, currency.length === 1 ? 'n|n|cn|cn|c n|n c' : 'n|n|c n|n c');
  const [percentSign, percentPlaces] = [oneOf(random, '%|%| %'), random.pick([0, 0, 1, 2])];
  const numberFirst = random.chance(0.5);
  const word = (): string => name(random);
  return {
    number,
    amount,
    currency,
    money: () => priced.replace(/[cn]/g, (part) => (part === 'c' ? currency : amount())),
    percent: () => random.between(0, 25).toFixed(percentPlaces).replace('.', point) + percentSign,
    date: dateFormat(random),
    phone: () =>
      oneOf(random, '+## ### ######|(###) ###-####|0## ## ## ## ##|###-###-####').replace(/#/g, () =>
        digits(random, 1),
      ),
    email: () => `${word()}@${word()}.example`.toLowerCase(),
    account: () =>
      `${capitals(random, 2)}${digits(random, 2)} ${times(4, () => digits(random, 4)).join(' ')}`,
    person: () => `${random.chance(0.2) ? `${capitals(random, 1)}.` : word()} ${word()}`,
    company: () =>
      `${word()} ${oneOf(random, 'Ltd|Inc.|GmbH|S.A.|B.V.|& Co.|Trading Company|Services, LLC|Group|Bank')}`,
    place: () =>
      random.chance(0.6)
        ? word()
        : `${word()} ${oneOf(random, `Park|Central|North|Road|(East)|Bridge|${word()}`)}`,
    street: () =>
      numberFirst
        ? `${random.integer(1, 990)} ${word()} ${oneOf(random, 'Street|Road|Avenue|Lane')}`
        : `${word()} ${random.integer(1, 99)}`,
    town: () =>
      numberFirst
        ? `${word()}, ${capitals(random, 2)} ${digits(random, 5)}`
        : `${digits(random, 5)} ${word()}`,
    product: () =>
      phrase(random, random.pick([1, 1, 1, 2, 2, 3])) +
      (random.chance(0.3)
        ? ` ${oneOf(random, '#|# mm|#x#|(# pcs)|# kg|XL|#/#|Type #').replace(/#/g, () => String(random.integer(1, 250)))}`
        : ''),
  };
}
