import type { InputFrame } from '../../../../game/core/input-frame';
import { quantiseAxis } from '../../../../game/core/input-frame';
import type { Point } from '../../../../game/core/maths';
import { toTicks } from '../../../../game/core/time';
import type { Fight, Fighter } from '../../../../game/storm/fight';
import { BUTTON } from '../../../../game/storm/input';
import { foesOf, lowestBy } from '../../../../game/storm/rules/fighter';
import type { Input, Source } from '../../../engine/input/input';
import type { World } from '../scene/world';

/** A mouse that has lain still for this long no longer aims, unless it is drawing the bow. */
const MOUSE_IDLE_TICKS = toTicks(3);
const CHEST_METRES = 1.1;
/** A pointer this near a foe, as a share of the window's height, means that foe. */
const POINTING_SHARE = 0.11;
/** The ground is seen at a slant, so up the screen is further than across it. */
const FORESHORTENING = 3;

/** Reads each local player's device as a command. */
export class InputReader {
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

  take(fight: Fight): InputFrame[] {
    const { input } = this;
    this.mouseIdleTicks = input.mouse.moves === this.mouseMoves ? this.mouseIdleTicks + 1 : 0;
    this.mouseMoves = input.mouse.moves;
    return (this.sources ?? [undefined]).map((source, seat) => {
      const frame = input.takeFrame(source);
      const fighter = fight.fighters.find((each) => each.seat === seat);
      const isDrawing = (frame.held & BUTTON.heavy) !== 0;
      const aim =
        this.stickAim(source) ?? (fighter && this.mouseAim(source, fight, fighter, isDrawing));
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

  private mouseAim(
    source: Source | undefined,
    fight: Fight,
    fighter: Fighter,
    isDrawing: boolean,
  ): Point | null {
    if ((source ?? this.input.source) !== 'keyboard' || this.input.device.peek() === 'touch')
      return null;
    if (this.mouseIdleTicks >= MOUSE_IDLE_TICKS) return null;
    if (isDrawing) this.mouseIdleTicks = 0;
    const toPointer = ({ x, y, z }: Fighter): Point => {
      const from = this.world.toScreen([x, y + CHEST_METRES, z]);
      return { x: this.input.mouse.at.x - from.x, y: from.y - this.input.mouse.at.y };
    };
    const pixelsOff = (foe: Fighter) => Math.hypot(toPointer(foe).x, toPointer(foe).y);
    const near = foesOf(fight, fighter).filter(
      (foe) => pixelsOff(foe) < POINTING_SHARE * this.world.viewport.height,
    );
    const pointed = lowestBy(near, pixelsOff);
    const [x, y] = pointed
      ? [pointed.x - fighter.x, fighter.z - pointed.z]
      : [toPointer(fighter).x, toPointer(fighter).y * FORESHORTENING];
    const length = Math.hypot(x, y) || 1;
    return { x: quantiseAxis(x / length), y: quantiseAxis(y / length) };
  }
}
