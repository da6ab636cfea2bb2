import { quantiseAxis } from '../../../game/core/input-frame';
import type { Point } from '../../../game/core/maths';
import { toTicks } from '../../../game/core/time';
import { BUTTON, type Command } from '../../../game/storm/command';
import type { Fighter, Match } from '../../../game/storm/match';
import type { Input, Source } from '../../input/input';
import type { World } from '../scene/world';

/** A mouse that has lain still for this long no longer aims, unless it is drawing the bow. */
const MOUSE_IDLE_TICKS = toTicks(3);
const CHEST_METRES = 1.1;

/** Reads each local player's device as a command. */
export class Hands {
  private mouseMoves: number;
  private mouseIdleTicks = MOUSE_IDLE_TICKS;

  /** Without sources, there is one player, on any device. */
  constructor(
    private readonly input: Input,
    private readonly world: World,
    private readonly sources?: readonly Source[],
  ) {
    this.mouseMoves = input.mouse.moves;
  }

  take({ fighters }: Match): Command[] {
    const { input } = this;
    this.mouseIdleTicks = input.mouse.moves === this.mouseMoves ? this.mouseIdleTicks + 1 : 0;
    this.mouseMoves = input.mouse.moves;
    return (this.sources ?? [undefined]).map((source, seat) => {
      const frame = input.takeFrame(source);
      const fighter = fighters.find((each) => each.seat === seat);
      const isDrawing = (frame.held & BUTTON.heavy) !== 0;
      const aim = this.stickAim(source) ?? (fighter && this.mouseAim(source, fighter, isDrawing));
      return aim ? { ...frame, aim } : frame;
    });
  }

  private stickAim(source?: Source): Point | null {
    const level = (actionId: string) => this.input.levelOf(actionId, source);
    const aim = {
      x: quantiseAxis(level('aimRight') - level('aimLeft')),
      y: quantiseAxis(level('aimUp') - level('aimDown')),
    };
    return aim.x === 0 && aim.y === 0 ? null : aim;
  }

  private mouseAim(source: Source | undefined, fighter: Fighter, isDrawing: boolean): Point | null {
    if ((source ?? this.input.source) !== 'keyboard' || this.input.device.peek() === 'touch')
      return null;
    if (this.mouseIdleTicks >= MOUSE_IDLE_TICKS) return null;
    if (isDrawing) this.mouseIdleTicks = 0;
    const [x, , z] = this.world.fromScreen(this.input.mouse.at, fighter.y + CHEST_METRES);
    const metres = Math.hypot(x - fighter.x, z - fighter.z) || 1;
    return { x: quantiseAxis((x - fighter.x) / metres), y: quantiseAxis((fighter.z - z) / metres) };
  }
}
