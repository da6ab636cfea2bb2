import type { Point } from '../../../../../game/core/maths';
import { ARENA } from '../../../../../game/run/arena';
import type { Battle } from '../../../../../game/run/descent/battle';
import type { SoulShift } from '../../../../../game/run/pattern';
import type { Rgb } from '../../../../engine/graphics/palette';
import type { Footing, MarkerLayer, Pen, WallWarning } from '../../scene/marker-layer';
import { approach } from '../stage/motion';

/** The soul shift that is being taught, cued or dodged under. */
export function shiftOf({ state: { step, wave } }: Battle): SoulShift | null {
  return step.kind === 'lesson' || step.kind === 'cue' || step.kind === 'dodge' ? wave.shift : null;
}

/** Walls that have closed in, a shift's furniture, and telegraphs. */
export class Guides {
  private readonly footing: Footing = {
    shift: null,
    step: '',
    stepTick: 0,
    headingX: 0,
    headingY: 0,
  };
  private readonly pen: Pen = {
    arenaX: 0,
    arenaY: 0,
    arenaHalfWidth: ARENA.halfWidth,
    arenaHalfHeight: ARENA.halfHeight,
  };

  constructor(
    private readonly markers: MarkerLayer,
    private readonly telegraph: Rgb,
    private readonly isWarnedOf: WallWarning,
  ) {}

  draw(battle: Battle, soul: Point, seconds: number, highContrast: boolean): void {
    const { markers, footing } = this;
    const { state } = battle;
    this.movePen(battle, seconds);
    markers.drawPen(this.pen);
    // The rift is the line between the twins.
    footing.shift = state.staging.isCut ? null : shiftOf(battle);
    footing.step = state.step.kind;
    footing.stepTick = state.stepTick;
    footing.headingX = state.soul.headingX;
    footing.headingY = state.soul.headingY;
    markers.drawShift(footing, soul);
    markers.drawWarnings(state.bullets, this.telegraph, highContrast, this.isWarnedOf);
  }

  /** A curse's walls close in while the wave is cued. A cut is no pen, but those walls still are. */
  private movePen({ state: { arena, step, staging }, tuning }: Battle, seconds: number): void {
    const { pen } = this;
    const isPenned = step.kind === 'dodge' && !staging.isCut;
    const box = isPenned ? arena : ARENA;
    const cursed = ARENA.halfWidth * tuning.arenaWidthScale;
    pen.arenaX = box.x;
    pen.arenaY = box.y;
    pen.arenaHalfHeight = box.halfHeight;
    if (step.kind === 'cue') pen.arenaHalfWidth = approach(pen.arenaHalfWidth, cursed, 8, seconds);
    else pen.arenaHalfWidth = staging.isCut ? cursed : box.halfWidth;
  }
}
