import type { Sample } from '@legr/datasets';
import { cropRows, generateMarkup, renderTable } from '@legr/synth';
import { teds } from '@legr/metrics';
import { PRESETS, Recognizer, type Stages } from '@legr/model';
import { nodeRuntime } from '@legr/model/node';
import { Random } from '@legr/table/internal';
import { train } from './train';

const MAX_SEGMENTS = 24;

export function smallTables(count: number, seed: number): Sample[] {
  const random = new Random(seed);
  return Array.from({ length: count }, () =>
    cropRows(renderTable(generateMarkup(random), random), MAX_SEGMENTS, random),
  );
}

/** The mean TEDS-S and milliseconds for a table. */
async function benchmark(recognizer: Recognizer, samples: Sample[]): Promise<{ score: number; ms: number }> {
  let [score, ms] = [0, 0];
  for (const { segments, image, table } of samples) {
    const pixels = await image?.();
    const start = performance.now();
    const found = await recognizer.recognize(segments, pixels);
    ms += (performance.now() - start) / samples.length;
    score += teds(found, table, { structureOnly: true }) / samples.length;
  }
  return { score, ms };
}

/** Trains the tiny preset with each set of stages, and runs it on ONNX Runtime on tables that it has not seen. */
export async function compare(variants: Record<string, Partial<Stages>>): Promise<void> {
  const [training, unseen] = [smallTables(5, 1), smallTables(10, 2)];
  const trained = [];
  for (const [name, replaced] of Object.entries(variants)) {
    const run = await train(PRESETS.tiny, replaced, training);
    const recognizer = new Recognizer(run.model, nodeRuntime(1), replaced);
    await benchmark(recognizer, unseen); // All warm up before any is timed, since they share most of their code.
    trained.push({ name, recognizer, ...run });
  }
  for (const { name, recognizer, model, before, after } of trained) {
    const { score, ms } = await benchmark(recognizer, unseen);
    await recognizer.close();
    const size = [...model.weights.values()].reduce((sum, { data }) => sum + data.length, 0);
    console.log(
      `${name.padEnd(12)} ${size} weights, loss ${before.toFixed(2)} → ${after.toFixed(2)},` +
        ` TEDS-S ${score.toFixed(3)}, ${ms.toFixed(1)} ms a table`,
    );
  }
}
