import { graphInputs } from '@legr/graph';
import type { Runtime, Session } from '@legr/nn';
import { Random, type FoundTable, type GrayImage, type Segment, type TableFinder } from '@legr/table';
import type { FinderConfig } from '../config';
import { checkSegments } from '../limits';
import type { Model } from '../weights';
import { decodePage, IN_TABLE, roleChances, type PagePrediction } from './decode';
import { preparePage } from './example';
import { finderNetwork } from './network';

/** A page is drawn and looked at again if, from its text alone, this many nodes have this chance of being in a table. */
const SUSPECT = { nodes: 3, chance: 0.1 };

/** The trained table finder on a runtime. */
export class Finder implements TableFinder {
  private session?: Promise<Session>;

  constructor(
    private readonly model: Model<FinderConfig>,
    private readonly runtime: Runtime,
  ) {}

  async find(segments: readonly Segment[], image?: () => Promise<GrayImage>): Promise<FoundTable[]> {
    checkSegments(segments);
    const first = await this.predict(segments);
    if (!first) return [];
    if (roleChances(first).filter((chances) => chances[IN_TABLE] > SUSPECT.chance).length < SUSPECT.nodes)
      return [];
    return decodePage((image && (await this.predict(segments, await image()))) ?? first);
  }

  async close(): Promise<void> {
    const { session } = this;
    this.session = undefined;
    await session?.then(
      (open) => open.close(),
      () => undefined,
    );
  }

  private async predict(
    segments: readonly Segment[],
    image?: GrayImage,
  ): Promise<PagePrediction | undefined> {
    const example = preparePage(this.model.config, { segments, image }, new Random(0));
    if (!example) return undefined;
    this.session ??= this.runtime(finderNetwork(this.model.config), this.model.weights);
    const { roles, links } = await (await this.session).run(graphInputs([example.graph]));
    return {
      nodes: example.layout.nodes,
      neighbours: example.graph.neighbours,
      roles: roles.data,
      links: links.data,
    };
  }
}
