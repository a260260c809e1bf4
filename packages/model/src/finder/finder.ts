import type { Runtime, Session } from '@legr/nn';
import {
  mayHoldTable,
  Random,
  type FoundTable,
  type Graphic,
  type GrayImage,
  type Rule,
  type Segment,
  type TableFinder,
} from '@legr/table/internal';
import { runGraph } from '../blocks';
import { outlineFeatures, tableConfidence } from '../confidence';
import type { FinderConfig } from '../config';
import { checkSegments } from '../limits';
import { checkAllUsed, type Model } from '../weights';
import { preparePage } from './example';
import { finderNetwork } from './network';
import { buildFinder, type FinderModel, type FinderStages } from './stages';

/** The trained table finder on a runtime. */
export class Finder implements TableFinder {
  private readonly stages: FinderModel;
  private session?: Promise<Session>;

  /** `replaced` must hold the stages that the weights were trained with, if those are not the standard ones. */
  constructor(
    private readonly model: Model<FinderConfig>,
    private readonly runtime: Runtime,
    replaced?: Partial<FinderStages>,
  ) {
    this.stages = buildFinder(model.config, replaced);
    checkAllUsed(finderNetwork(this.stages), model.weights);
  }

  async find(
    segments: readonly Segment[],
    image?: () => Promise<GrayImage>,
    rules?: readonly Rule[],
    graphics?: readonly Graphic[],
  ): Promise<FoundTable[]> {
    checkSegments(segments);
    if (segments.length < 2 || (rules && !mayHoldTable(segments, rules))) return [];
    const view = { segments, rules, graphics, image: rules ? undefined : await image?.() };
    const example = preparePage(this.stages, view, new Random(0));
    if (!example) return [];
    this.session ??= this.runtime(finderNetwork(this.stages), this.model.weights);
    const { roles, links } = await runGraph(await this.session, example.graph);
    const tables = this.stages.decoder({
      nodes: example.layout.nodes,
      frames: example.layout.ruling?.frames,
      neighbours: example.graph.neighbours,
      roles: roles.data,
      links: links.data,
    });
    const { calibration } = this.model.config;
    if (!calibration) return tables;
    return tables.map((table) => ({
      ...table,
      confidence: tableConfidence(outlineFeatures(table.confidence), calibration),
    }));
  }

  async close(): Promise<void> {
    const { session } = this;
    this.session = undefined;
    await session?.then(
      (open) => open.close(),
      () => undefined,
    );
  }
}
