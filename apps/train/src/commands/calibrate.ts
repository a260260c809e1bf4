import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readBoxedPages, readPageBoxes, type PageBoxes } from '@legr/datasets';
import { addFeatures, writeModel, type Model, type ModelConfig } from '@legr/model';
import { InputError } from '@legr/table';
import { Command } from 'commander';
import { meanModel } from '../average';
import { calibrated, candidates, type Candidate, type Verdict } from '../evaluate/verdicts';
import { log, readWeights } from './options';

interface Flags {
  out: string;
  model?: string[];
  finder?: string[];
}

/** For each page, the verdicts on the tables that it has given, by their digests. */
type Judged = PageBoxes & { verdicts?: Record<string, Record<string, Verdict>> };

/** A run adds the newer features to the weights that it starts from, so those need them too before the two are averaged. */
async function readMean<Kind extends ModelConfig['kind']>(
  kind: Kind,
  files: readonly (string | undefined)[] = [undefined],
): Promise<Model<Extract<ModelConfig, { kind: Kind }>>> {
  const models = await Promise.all(files.map((file) => readWeights(kind, file)));
  return models.length > 1 ? meanModel(models.map((model) => addFeatures(model))) : models[0];
}

export const calibrateCommand: Command = new Command('calibrate')
  .description("fit both models' confidences to verdicts on the tables of whole PDF pages")
  .argument('<labels>', 'boxed pages with verdicts, beside their files')
  .requiredOption('--out <folder>', 'gets recognizer.safetensors and finder.safetensors')
  .option('--model <files...>', "the recognizer's weights, or several to average (default: the shipped ones)")
  .option('--finder <files...>', "the finder's, likewise")
  .action(async (labels: string, flags: Flags) => {
    const models = {
      finder: await readMean('finder', flags.finder),
      recognizer: await readMean('recognizer', flags.model),
    };
    const known = new Map<string, Record<string, Verdict>>();
    for await (const { file, verdicts = {} } of readPageBoxes(labels) as AsyncIterable<Judged>)
      for (const [page, tables] of Object.entries(verdicts)) known.set(`${file}#${page}`, tables);

    const judged: (Pick<Candidate, 'outline' | 'cells'> & { verdict: Verdict })[] = [];
    for await (const { page, digest, outline, cells } of candidates(models, readBoxedPages(labels))) {
      const verdict = known.get(page.id)?.[digest];
      if (verdict) judged.push({ outline, cells, verdict });
      else log(`no verdict on ${page.id}, ${digest}`);
    }
    if (judged.length === 0)
      throw new InputError(`${labels} has no verdict on any table that these weights give`);
    await mkdir(flags.out, { recursive: true });
    for (const [kind, model] of Object.entries(calibrated(models, judged)))
      await writeFile(join(flags.out, `${kind}.safetensors`), writeModel(model), { flag: 'wx' });
    log(
      `calibrated on ${judged.length} tables, of which ${judged.filter(({ verdict }) => verdict === 'right').length} are right`,
    );
  });
