import { readOne, standardFont } from '../../testing/pdf';

const BOX_DRAWING = '─│┌┬┐├┼┤└┴┘';
const fonts = () => {
  const Differences = [
    161,
    ...[...BOX_DRAWING].map((sign) => `uni${sign.charCodeAt(0).toString(16).toUpperCase()}`),
  ];
  const widths = { FirstChar: 32, LastChar: 255, Widths: Array(224).fill(600) };
  return {
    M: standardFont('Courier', { ...widths, Encoding: { BaseEncoding: 'WinAnsiEncoding', Differences } }),
  };
};

async function typed(...lines: string[]) {
  const coded = (line) =>
    line.replace(/[─-╿]/g, (sign) => `\\${(161 + BOX_DRAWING.indexOf(sign)).toString(8)}`);
  const content = lines
    .map((line, at) => `BT /M 10 Tf 50 ${250 - 12 * at} Td (${coded(line)}) Tj ET `)
    .join('');
  const { texts, rules } = await readOne({ content, fonts });
  const level = rules!.filter(({ box }) => box[2] - box[0] > box[3] - box[1]).length;
  return [texts.join(' '), level, rules!.length - level];
}

test.each([
  ['dashes under headings', ['NO  SUM', '--  -----', '12  -3.50'], ['NO SUM 12 -3.50', 2, 0]],
  ['a frame', ['+--+---+', '|NO|SUM|', '+==+===+', '|12|  5|', '+--+---+'], ['NO SUM 12 5', 3, 3]],
  ['box drawing', ['┌──┬───┐', '│NO│SUM│', '├──┼───┤', '│12│  5│', '└──┴───┘'], ['NO SUM 12 5', 3, 3]],
  ['no signs for missing data', ['Fig  ----  5', 'Pea  --    +'], ['Fig ---- 5 Pea -- +', 0, 0]],
  ['no bars of a formula', ['P>|t|  a | b'], ['P>|t| a | b', 0, 0]],
])('typed rules are %s', async (_, lines, expected) => {
  expect(await typed(...lines)).toEqual(expected);
});

test('a short rule on the baseline between letters is an underscore', async () => {
  const word = (text, x) => `BT /M 20 Tf ${x} 200 Td (${text}) Tj ET `;
  const page = await readOne(`${word('max', 50)} 87.2 200 6 0.8 re f ${word('len', 93.2)} 50 150 6 0.8 re f`);
  expect(page.texts).toEqual(['max_len']);
  expect(page.rules).toHaveLength(1);
});
