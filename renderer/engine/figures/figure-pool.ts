import type { Figure } from './figure';
import { createMeshTemplate, type MeshTemplate, type PackedFigure } from './mesh-template';

/** Takes the place of a recipe. */
export interface StandIn<Made> {
  createFigure(): Made;
  dispose(): void;
}

interface Stock<Made> {
  readonly source: StandIn<Made>;
  readonly spare: Made[];
  readonly lent: Set<Made>;
}

/** So many ids stay on the GPU with nobody wearing them. Keeping any at all keeps their shaders. */
const MOST_IDLE = 24;

/** Lends a scene its figures, by id, and keeps those that come back. */
export class FigurePool<Made extends Figure<never>> {
  /** The least lately borrowed comes first. */
  private readonly stocks = new Map<string, Stock<Made>>();
  private readonly standIns = new Set<string>();

  constructor(
    private readonly meshOf: (id: string) => PackedFigure,
    private readonly createFigure: (template: MeshTemplate) => Made,
  ) {}

  /** The borrower adds it to the scene. */
  borrow(id: string): Made {
    const stock = this.stocks.get(id) ?? { source: this.sourceOf(id), spare: [], lent: new Set() };
    const figure = stock.spare.pop() ?? stock.source.createFigure();
    stock.lent.add(figure);
    figure.object.visible = true;
    figure.resetRibbons();
    this.stocks.delete(id);
    this.stocks.set(id, stock);
    const idle = [...this.stocks].filter(
      ([each, { lent }]) => lent.size === 0 && !this.standIns.has(each),
    );
    if (idle.length > MOST_IDLE) this.discard(idle[0][0]);
    return figure;
  }

  giveBack(figure: Made): void {
    figure.object.removeFromParent();
    figure.underlay?.removeFromParent();
    for (const { lent, spare } of this.stocks.values()) if (lent.delete(figure)) spare.push(figure);
  }

  /** The figures that were made for `id` before are disposed of, even if they are on loan. */
  setStandIn(id: string, source: StandIn<Made> | null): void {
    this.discard(id);
    if (!source) return;
    this.stocks.set(id, { source, spare: [], lent: new Set() });
    this.standIns.add(id);
  }

  dispose(): void {
    for (const id of this.stocks.keys()) this.discard(id);
  }

  private sourceOf(id: string): StandIn<Made> {
    const template = createMeshTemplate(this.meshOf(id));
    return {
      createFigure: () => this.createFigure(template),
      dispose: () => template.geometry.dispose(),
    };
  }

  private discard(id: string): void {
    const stock = this.stocks.get(id);
    if (!stock) return;
    for (const each of [...stock.spare, ...stock.lent, stock.source]) each.dispose();
    this.stocks.delete(id);
    this.standIns.delete(id);
  }
}
