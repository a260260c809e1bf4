/** The samples' tables, as pdfkit draws them. Every name and figure is invented. */

type Cell = PDFKit.Mixins.CellOptions;
type Style = (text: string, row: number, col: number) => Cell;

export interface SampleTable {
  widths: number[];
  cells: Cell[][];
}

const INK = '#1c2330';
const SPANNED = { left: '<', above: '^' };

/** Cells are parted by `|`. A `<` belongs to the cell on its left, and a `^` to the one above. */
function table(widths: number[], lines: string[], style: Style): SampleTable {
  const rows = lines.map((line) => line.split('|'));
  const run = (texts: string[], mark: string): number =>
    1 + [...texts, ''].findIndex((text) => text !== mark);
  const cells = rows.map((texts, row) =>
    texts.flatMap((text, col): Cell[] => {
      if (text === SPANNED.left || text === SPANNED.above) return [];
      const below = rows.slice(row + 1).map((others) => others[col]);
      const spans = { colSpan: run(texts.slice(col + 1), SPANNED.left), rowSpan: run(below, SPANNED.above) };
      return [{ text: text.trim(), textColor: INK, padding: [4, 7], ...spans, ...style(text, row, col) }];
    }),
  );
  return { widths, cells };
}

const font = (family: string, bold: boolean, size = 11): Cell['font'] => ({
  src: bold ? `${family} bold` : family,
  size,
});

export const ruled = table(
  [104, 80, 80, 80, 80],
  [
    'Station|Height (m)|Rain (mm)|Dry days|Mean (°C)',
    'North Ridge|1,240|1,385|142|6.4',
    'Mill Valley|310|820|176|11.2',
    'Harbour|12|655|203|13.8',
    'East Meadow|485|910|168|9.7',
    'Stone Bridge|720|1,104|155|8.3',
    'Lakeside|265|742|189|12.1',
  ],
  (_, row, col) => ({
    font: font('grotesque', row === 0),
    align: { x: col === 0 ? 'left' : 'right', y: 'center' },
    padding: [7, 7, 5, 7],
    border: 0.7,
    borderColor: '#5b6675',
    backgroundColor: row === 0 ? '#dde7f5' : undefined,
  }),
);

export const spans = table(
  [70, 80, 66, 66, 66, 66],
  [
    'Crop|Plot|Spring sowing|<|Autumn sowing|<',
    '^|^|Days|Yield|Days|Yield',
    'Barley|Upper|104|5.8|248|7.1',
    '^|Lower|101|6.2|243|7.6',
    'Oats|Upper|112|4.9|255|6.3',
    '^|Lower|109|5.4|251|6.8',
    'Wheat|Upper|121|6.5|274|8.4',
    '^|Lower|118|6.9|269|9.2',
  ],
  (_, row, col) => ({
    font: font('sans', row < 2, 12),
    align: { x: col < 2 ? 'left' : 'center', y: 'top' },
    padding: [3, 7],
    border: 0,
    backgroundColor: row < 2 ? '#e2f1ec' : undefined,
  }),
);

export const financial = table(
  [200, 72, 72, 72],
  [
    'In thousands|2023|2022|2021',
    'Product sales|48,210|44,875|39,640',
    'Services|12,964|11,302|9,877',
    'Total revenue|61,174|56,177|49,517',
    'Cost of sales|(33,508)|(31,260)|(28,914)',
    'Research and development|(7,420)|(6,985)|(6,102)',
    'Selling and administration|(9,836)|(9,214)|(8,755)',
    'Operating income|10,410|8,718|5,746',
    'Income tax|(2,186)|(1,831)|(1,207)',
    'Net income|8,224|6,887|4,539',
  ],
  (_, row, col) => {
    const total = [3, 7, 9].includes(row);
    return {
      font: font('serif', total || row === 0),
      align: { x: col === 0 ? 'left' : 'right', y: 'center' },
      padding: [3, 7, 3, col === 0 && !total && row > 0 ? 20 : 7],
      border: [total || row === 1 ? 0.7 : 0, 0, row === 9 ? 1.4 : 0, 0],
      borderColor: INK,
    };
  },
);

export const wrapped = table(
  [92, 180, 146],
  [
    'Material|How to prepare it|Where it goes',
    'Paper and cardboard|Flatten boxes and remove any tape or plastic lining.|Blue bin, collected every second Monday',
    'Glass|Rinse jars and bottles. Lids may stay on, but corks may not.|Bottle bank',
    'Garden waste|Cut branches to the length of an arm, and shake the soil from roots before bagging them.|Green bin, collected weekly from March to November',
    'Batteries|Cover both ends with tape.|Any shop that sells them',
  ],
  (_, row) => ({
    font: font('sans', row === 0, 11.5),
    border: [0.6, 0],
    borderColor: '#a08e72',
    backgroundColor: row === 0 ? '#f6ecd9' : undefined,
  }),
);

/** Rules above and below the header and under the last row, as journals set them. */
function journalStyle(headerRows: number, rows: number): Style {
  return (_, row, col) => ({
    font: font('serif', row < headerRows, 10.5),
    align: { x: col === 0 ? 'left' : 'center', y: 'top' },
    padding: [3, 7],
    border: [row === 0 || row === headerRows ? 0.8 : 0, 0, row === rows - 1 ? 0.8 : 0, 0],
    borderColor: INK,
  });
}

export const timetable = table(
  [116, 74, 74, 74, 74],
  [
    'Ferry route|Departs|Arrives|Seats|Fare',
    'Harbour Point|06:45|07:20|180|4.50',
    'Gull Island|08:10|09:35|240|9.80',
    'Long Sands|10:30|11:15|120|5.25',
    'Outer Light|12:05|14:40|96|16.00',
    'West Landing|15:20|16:05|180|5.25',
    'Seal Rocks|17:50|19:10|64|12.40',
  ],
  journalStyle(1, 7),
);

export const loans = table(
  [140, 82, 82, 82, 82],
  [
    'Branch|Printed books|<|Audio books|<',
    '^|2022|2023|2022|2023',
    'Central|84,310|88,905|12,440|15,872',
    'Riverside|31,276|30,418|4,903|6,215',
    'Hill Street|22,650|24,087|3,118|4,460',
    'Old Market|18,934|19,502|2,785|3,391',
    'Mobile library|7,412|8,166|640|1,025',
  ],
  journalStyle(2, 7),
);

export const events = table(
  [168, 100, 100, 100],
  [
    'Event|Sessions|Visitors|Per session',
    'Story hour|96|2,304|24',
    'Homework club|144|1,728|12',
    'Reading circle|48|432|9',
    'Repair evening|12|372|31',
  ],
  (_, row, col) => ({
    font: font('serif', row === 0, 10.5),
    align: { x: col === 0 ? 'left' : 'right', y: 'center' },
    border: 0.6,
    borderColor: '#5b6675',
    backgroundColor: row === 0 ? '#e8eaee' : undefined,
  }),
);
