import { Finder, readModel } from '@legr/model';
import { nodeRuntime, readShippedWeights } from '@legr/model/node';
import { composePage, pageSource, Random } from '@legr/synth';
import { calibrated, candidates } from './verdicts';

test("verdicts move each model's confidence, and a wrong outline says nothing of the cells", async () => {
  const [finder, recognizer] = await Promise.all(
    ['finder', 'recognizer'].map(async (kind) => readModel(await readShippedWeights(kind))),
  );
  const models = { finder, recognizer };
  const pages = [1, 2, 3, 4].map((seed) => composePage(pageSource(), new Random(seed), { kind: 'invoice' }));
  const found = [];
  for await (const candidate of candidates(models, pages)) found.push(candidate);
  expect(new Set(found.map(({ digest }) => digest)).size).toBeGreaterThan(3);

  const after = (verdict) =>
    calibrated(
      models,
      found.map((candidate) => ({ ...candidate, verdict })),
    );
  const confidence = async (verdict) => {
    const model = new Finder(after(verdict).finder, nodeRuntime(1));
    const { segments, rules, graphics } = found[0].page;
    const [table] = await model.find(segments, undefined, rules, graphics);
    await model.close();
    return table.confidence;
  };
  expect(await confidence('outline')).toBeLessThan(0.5);
  expect(await confidence('cells')).toBeGreaterThan(0.5);
  expect(after('outline').recognizer.config.calibration).toEqual(recognizer.config.calibration);
  expect(after('cells').recognizer.config.calibration[0]).toBeLessThan(recognizer.config.calibration[0]);
});
