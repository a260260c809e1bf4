import type { Random } from '@legr/table/internal';
import { maybe, oneOf, times } from '../../chance';
import { DAYS, twoDigits, type Value, type Values } from '../../text/values';
import { phrase } from '../../text/vocabulary';
import type { Entry, Rows } from '../draft';

/** Writes minutes since midnight in one of the usual ways. */
function clockFormat(random: Random): (minutes: number) => string {
  const [mark, padded] = [oneOf(random, ':|:|:|.|| '), random.chance(0.6)];
  const halves =
    mark === ':' && random.chance(0.3) ? oneOf(random, 'a,p| AM, PM|am,pm').split(',') : undefined;
  return (minutes) => {
    const hour = Math.floor(minutes / 60) % 24;
    const shown = halves ? hour % 12 || 12 : padded ? twoDigits(hour) : hour;
    return `${shown}${mark}${twoDigits(minutes % 60)}${halves?.[Number(hour >= 12)] ?? ''}`;
  };
}

/** Stops against trips, either way round. Some trips start late, end early or pass stops by. */
export function timetable(random: Random, values: Values, length: number): Rows {
  const [clock, stopsDown] = [clockFormat(random), random.chance(0.65)];
  const across = random.integer(4, stopsDown ? 18 : 11);
  const [stops, trips] = stopsDown ? [length, across] : [across, length];
  const [none, passes, partial] = [
    oneOf(random, '||-|–|…|..|—'),
    random.pick(['|', '-', '']),
    random.pick([0, 0.3, 0.6]),
  ];
  const [first, headway] = [random.integer(280, 800), random.integer(8, 60)];
  const runs = times(trips, (trip) => {
    const from = trip > 0 && random.chance(partial) ? random.integer(0, stops >> 1) : 0;
    const to = trip > 0 && random.chance(partial) ? random.integer(stops >> 1, stops) : stops;
    const express = trip > 0 && random.chance(partial / 2);
    let minutes = first + trip * headway;
    return times(stops, (stop): Entry => {
      minutes += random.integer(1, 9);
      const passed = express && stop > from && random.chance(0.5);
      return { text: stop < from || stop > to ? none : passed ? passes : clock(minutes), align: 'center' };
    });
  });
  const names = times(stops, values.place);
  if (!stopsDown) return { headerRows: 1, rows: [names.map((text) => ({ text, align: 'center' })), ...runs] };
  const marked = random.chance(0.45);
  const heading = (text: string, value: () => string): Entry[] => [
    text,
    ...(marked ? [''] : []),
    ...times(trips, (): Entry => ({ text: value(), align: 'center' })),
  ];
  const weekdays = random.integer(2, trips - 2);
  const days: Entry[] = [
    oneOf(random, '||Line 12|340'),
    ...(marked ? [''] : []),
    { text: oneOf(random, 'Monday - Friday|Mondays to Fridays|Weekdays'), colSpan: weekdays },
    { text: oneOf(random, 'Saturday|Saturdays, Sundays and holidays|Weekend'), colSpan: trips - weekdays },
  ];
  const header = [
    ...maybe(random, 0.3, days),
    ...maybe(
      random,
      0.8,
      heading(oneOf(random, 'Train|Service|Route|Station|'), () => String(random.integer(100, 999))),
    ),
    ...maybe(
      random,
      0.25,
      heading(oneOf(random, 'Notes|Days|'), () => oneOf(random, 'SX|SO|Sa|M-F|A|')),
    ),
  ];
  // Many mark only the first and the last stop.
  const between = random.pick(['||dep|arr', '']);
  const body = names.map((name, stop) => [
    name,
    ...(marked ? [stop === stops - 1 ? 'arr' : stop === 0 ? 'dep' : oneOf(random, between)] : []),
    ...runs.map((run) => run[stop]),
  ]);
  return { headerRows: header.length, rows: [...header, ...body] };
}

/** A week of lessons or shifts, in which entries last one or more periods and breaks run across all days. */
export function schedule(random: Random, values: Values, length: number): Rows {
  const [clock, days, periods] = [
    clockFormat(random),
    DAYS.slice(0, random.integer(3, 7)),
    Math.min(length, 12),
  ];
  const [free, long, detailed] = [random.between(0, 0.4), random.pick([0, 0.3]), random.chance(0.6)];
  const pause = periods > 4 && random.chance(0.5) ? periods >> 1 : periods;
  const busyUntil = days.map(() => 0);
  const dash = oneOf(random, ' - |–|-');
  const rows = times(periods, (row): Entry[] => {
    const time = `${clock(480 + 60 * row)}${dash}${clock(525 + 60 * row)}`;
    if (row === pause) return [time, { text: 'Lunch break', colSpan: days.length, align: 'center' }];
    const entries = days.flatMap((_, day): Entry[] => {
      if (busyUntil[day] > row) return [];
      if (random.chance(free)) return [''];
      const rowSpan = random.chance(long)
        ? Math.min(random.integer(2, 3), (row < pause ? pause : periods) - row)
        : 1;
      busyUntil[day] = row + rowSpan;
      const detail = detailed
        ? `\n${random.chance(0.5) ? values.person() : `Room ${random.integer(1, 400)}`}`
        : '';
      return [{ text: phrase(random, 1) + detail, rowSpan, align: 'center' }];
    });
    return [time, ...entries];
  });
  return {
    headerRows: 1,
    rows: [[oneOf(random, 'Time|'), ...days.map((text): Entry => ({ text, align: 'center' }))], ...rows],
  };
}

/** Words alone: a programme, a list of who does what, or a comparison whose cells run over several lines. */
export function words(random: Random, values: Values, length: number): Rows {
  const [clock, noun] = [clockFormat(random), oneOf(random, `Week|Day|Unit|Room|${phrase(random, 1)}`)];
  const phrases = (most: number): Value => {
    const usual = times(3, () => phrase(random, random.integer(1, most)));
    const [repeats, gaps] = [random.pick([0, 0, 0.6]), random.pick([0, 0, 0, 0.2])];
    return () =>
      random.chance(gaps)
        ? ''
        : random.chance(repeats)
          ? random.pick(usual)
          : phrase(random, random.integer(1, most));
  };
  const key = random.weighted<(row: number) => string>([
    [(row) => `${noun} ${row + 1}`, 1],
    [(row) => clock(480 + 45 * row), 1],
    [(row) => `${clock(480 + 45 * row)} - ${clock(525 + 45 * row)}`, 1],
    [() => phrase(random, random.integer(1, 2)), 5],
    [values.date, 1],
    [values.person, 1],
  ]);
  const others = times(random.pick([0, 0, 1, 1, 1, 2, 2, 3]), () =>
    random.chance(0.55)
      ? phrases(random.pick([1, 2, 4]))
      : random.pick([values.person, values.place, values.company]),
  );
  const columns = random.shuffled([() => phrase(random, random.integer(1, 6)), ...others]);
  const rows = times(length, (row) => [key(row), ...columns.map((value) => value())]);
  // Two short columns without a header would be a list.
  const headed = random.chance(others.length === 0 && length < 6 ? 1 : 0.6);
  const header = headed ? [rows[0].map(() => phrase(random, 1))] : [];
  return { headerRows: header.length, rows: [...header, ...rows] };
}
