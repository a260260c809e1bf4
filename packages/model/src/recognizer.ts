import { toLearnedGraph, type LearnedGraph, type Node } from '@legr/graph';
import type { NdArray, Runtime, Session } from '@legr/nn';
import { toTable, type Prediction, type Structure } from '@legr/refine';
import {
  Random,
  textHeight,
  type GrayImage,
  type Rule,
  type Segment,
  type Table,
  type TableRecognizer,
} from '@legr/table/internal';
import { runGraph } from './blocks';
import { doubtFeatures, tableConfidence } from './confidence';
import type { RecognizerConfig } from './config';
import { exampleInputs, prepareExample } from './example';
import { legrNetwork } from './legr';
import { checkSegments } from './limits';
import { buildLegr, type Legr, type Stages } from './stages';
import type { TableView } from './types';
import { checkAllUsed, type Model } from './weights';

/** A table with everything that led to it. */
export interface Inspection {
  table: Table;
  /** The graph's nodes. Each lists the segments that it was made from. */
  nodes: readonly Node[];
  /** The table over the nodes, with each cell's doubt. */
  structure: Structure;
  /** L0, L1 and L2, each `[N, NODE_LOGITS]`. */
  logits: Float32Array[];
  /** What each of L0, L1 and L2 decodes to, with the edges as they are known at that stage. */
  stages: Structure[];
  graph: LearnedGraph;
  /** What the table's confidence is computed from, for `fitCalibration`. */
  doubts: number[];
  /** The outputs of the added heads, by name. */
  heads: Record<string, NdArray<Float32Array>>;
}

/** A trained LEGR on a runtime. */
export class Recognizer implements TableRecognizer {
  private readonly legr: Legr;
  private readonly sessions = new Map<string, Promise<Session>>();

  /** `replaced` must hold the stages that the weights were trained with, if those are not the standard ones. */
  constructor(
    private readonly model: Model<RecognizerConfig>,
    private readonly runtime: Runtime,
    replaced?: Partial<Stages>,
  ) {
    this.legr = buildLegr(model.config, replaced);
    checkAllUsed(legrNetwork(this.legr, { image: true }), model.weights);
  }

  /** Starts the runtime now, not at the first table, and so checks that the weights fit. The backbone waits for a picture if it can. */
  async warmUp(): Promise<void> {
    await this.session(!this.model.config.rulesSuffice, false);
  }

  /** Twice the backbone's scale, as its pixels are averages: drawn at its own scale, text would look bolder. */
  async imageScale(segments: readonly Segment[]): Promise<number> {
    const { rulesSuffice, textPixels } = this.model.config;
    return rulesSuffice ? 0 : Math.min(1, (2 * textPixels) / textHeight(segments));
  }

  async recognize(
    segments: readonly Segment[],
    image?: GrayImage,
    rules?: readonly Rule[],
    pageText?: readonly Segment[],
  ): Promise<Table | undefined> {
    const result = await this.predict({ segments, image, rules, pageText }, false);
    return result && this.fill(this.legr.decoder(result.prediction), result.prediction.nodes, segments);
  }

  async inspect(
    segments: readonly Segment[],
    image?: GrayImage,
    rules?: readonly Rule[],
    pageText?: readonly Segment[],
  ): Promise<Inspection | undefined> {
    const result = await this.predict({ segments, image, rules, pageText }, true);
    if (!result) return undefined;
    const { prediction, outputs } = result;
    const { nodes, neighbours } = prediction;
    const logits = Object.keys(outputs)
      .filter((name) => /^L\d+$/.test(name))
      .map((_, stage) => outputs[`L${stage}`].data);
    const stages = logits.map((nodeLogits, stage) =>
      this.legr.decoder(
        stage === logits.length - 1
          ? prediction
          : { ...prediction, nodeLogits, edgeLogits: outputs.firstEdges.data },
      ),
    );
    const structure = stages[stages.length - 1];
    const graph = toLearnedGraph(nodes, {
      neighbours,
      logits: prediction.edgeLogits,
      attention: outputs.attention?.data,
    });
    const heads = Object.fromEntries(
      Object.keys(this.legr.heads).map((name) => [name, outputs[`heads.${name}`]]),
    );
    return {
      table: this.fill(structure, nodes, segments),
      nodes,
      structure,
      logits,
      stages,
      graph,
      doubts: doubtFeatures(structure),
      heads,
    };
  }

  async close(): Promise<void> {
    const sessions = await Promise.allSettled(this.sessions.values());
    this.sessions.clear();
    for (const session of sessions) if (session.status === 'fulfilled') await session.value.close();
  }

  private async predict(
    view: TableView,
    everything: boolean,
  ): Promise<{ prediction: Prediction; outputs: Record<string, NdArray<Float32Array>> } | undefined> {
    checkSegments(view.segments);
    // The random neighbours are drawn from a fixed seed, so the same input gives the same table.
    const example = prepareExample(this.legr, view, new Random(0));
    if (!example) return undefined;
    const session = await this.session(example.ink !== undefined, everything);
    const outputs = await (example.ink
      ? session.run(exampleInputs(this.legr, [example]))
      : runGraph(session, example.graph));
    const [{ nodes, ruling, unit }, { neighbours }] = [example.layout, example.graph];
    return {
      outputs,
      prediction: {
        nodes,
        neighbours,
        ruling,
        unit,
        edgeLogits: outputs.edges.data,
        nodeLogits: outputs.nodes.data,
      },
    };
  }

  private fill(structure: Structure, nodes: readonly Node[], segments: readonly Segment[]): Table {
    const confidence = tableConfidence(doubtFeatures(structure), this.model.config.calibration);
    return { ...toTable(structure, nodes, segments), confidence };
  }

  private session(image: boolean, everything: boolean): Promise<Session> {
    const key = `${image} ${everything}`;
    const session =
      this.sessions.get(key) ??
      this.runtime(legrNetwork(this.legr, { image, everything }), this.model.weights);
    this.sessions.set(key, session);
    return session;
  }
}
