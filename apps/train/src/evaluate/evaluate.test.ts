import { jest } from '@jest/globals';
import { generateMarkup, renderTable } from '@legr/synth';
import { Random } from '@legr/table/internal';
import { evaluate } from './evaluate';

test('with rulesOnly, the model gets the rules that the image shows, and no pixels', async () => {
  const random = new Random(3);
  const sample = { ...renderTable(generateMarkup(random), random, { look: 'grid' }), rules: undefined };
  const recognize = jest.fn(async () => sample.table);
  await evaluate({ recognize }, [sample], { image: true, rulesOnly: true, worst: 0 });
  const [[, image, rules]] = recognize.mock.calls;
  expect(image).toBeUndefined();
  expect(rules.length).toBeGreaterThan(sample.table.rows);
});
