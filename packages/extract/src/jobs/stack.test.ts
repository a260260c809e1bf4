import { tile, type Result } from '@legr/table';
import { StackWriter } from './stack';

test('a stack that must be held in memory is refused as soon as it is too large', () => {
  const header = Array.from({ length: 4000 }, (_, col) => ({
    row: 0,
    col,
    rowSpan: 1,
    colSpan: 1,
    text: `c${col}`,
    segments: [],
  }));
  const outcomeOf = (...size: Parameters<typeof tile>) => ({
    ...{ tableCount: 1, pageCount: 1, tableNumbers: [1] },
    result: { source: 'x', tables: [tile(...size)] } as Result,
  });
  const column = header.map((cell, row) => ({ ...cell, row, col: 0 }));
  const fill = (writer: StackWriter) => () => {
    writer.add(outcomeOf(1, 4000, 1, header));
    writer.add(outcomeOf(4000, 1, 1, column));
  };
  expect(fill(new StackWriter({ format: 'xlsx' }, []))).toThrow(/3999 rows of 4003 columns, over the limit/);
  expect(fill(new StackWriter({ format: 'csv' }, []))).not.toThrow();
});
