import { AT_EASE } from '../../../../game/body/moves/ki';
import { FIST_GUARD } from '../../../../game/body/stances';
import { add, type V3 } from '../../../../game/body/vector';
import { RADIANS_PER_DEGREE, TAU } from '../../../../game/core/maths';
import type { LandId } from '../../../../game/journey/stage';
import { faded, type Rgba } from '../../../engine/effects/sprites';
import type { Opening, Shot } from '../../../engine/world/camera-rig';
import { Actor } from './actor';
import { ActorGroup } from './actor-group';
import { blast, drawOrb, SUN_COLOUR } from './ki-effects';

/** Who stands where, outside a fight. People are named by their costumes. */
export interface Grouping {
  readonly land: LandId;
  /** With both, the two sides face each other. With one, it faces the camera. */
  readonly left: readonly string[];
  readonly right?: readonly string[];
  /** The camera goes close to them. `cue` changes with each thing that they say. */
  readonly speaker?: string;
  readonly cue?: number;
  /** They take a fighting stance, and arrive in a burst of ki. */
  readonly isHeroic?: boolean;
  /** How many Wish Stones the first of them has. He holds up the newest, and the rest circle it. */
  readonly stones?: number;
}

const SPEAKING_ROOM_METRES = 1.2;
/** In metres. */
const STONE = { height: 2.28, radius: 0.17, orbit: 0.45 } as const;
/** Through the window's own field of view, a slot shows only a sliver of the land: a stripe behind their heads. */
const LETTERBOX = { leastDegrees: 20, above: -1 } as const;
const GLINT: Rgba = [2.4, 2.1, 1.4, 0.4];

/** The first of a line stands in front, and the rest fall back. */
export function placeInLine(index: number, side: number): V3 {
  if (side !== 0) return [side * (0.95 + index * 1.1), 0, index % 2 ? -0.5 : 0.1];
  const rank = Math.ceil(index / 2);
  return [(index % 2 ? 1 : -1) * rank * 1.05, 0, -rank * 0.7];
}

export class Diorama extends ActorGroup {
  private grouping: Grouping = { land: 'dawn', left: [] };

  arrange(grouping: Grouping): void {
    const castOf = ({ land, left, right, isHeroic }: Grouping) =>
      `${land}/${left}/${right}/${isHeroic}`;
    if (castOf(grouping) !== castOf(this.grouping)) this.cast(grouping);
    this.grouping = grouping;
    if (this.actors[0]) this.actors[0].isUpholding = Boolean(grouping.stones);
    const moves = this.speaker?.moves;
    if (moves) this.speaker?.play((grouping.cue ?? 0) % 2 ? moves.remarkL : moves.remarkR);
  }

  private get speaker(): Actor | undefined {
    return this.actors.find(({ costumeId }) => costumeId === this.grouping.speaker);
  }

  private cast({ land, left, right = [], isHeroic }: Grouping): void {
    const line = (ids: readonly string[], side: number) =>
      ids.map((id, index) => {
        const degrees = side === 0 ? (isHeroic ? 32 : 14) : -side * 42;
        return new Actor(
          this.world,
          id,
          isHeroic ? FIST_GUARD : AT_EASE,
          placeInLine(index, side),
          degrees * RADIANS_PER_DEGREE,
        );
      });
    this.dispose();
    this.world.goTo(land);
    this.actors = [...line(left, right.length > 0 ? -1 : 0), ...line(right, 1)];
    this.rig.cut();
    if (isHeroic && !this.comfort.value.noFlashes)
      this.show(blast(this.particles, this.actors[0].above(1), this.actors[0].colour, 0.7));
  }

  protected frame({ width, height }: Opening): Shot {
    const { speaker, actors, grouping } = this;
    if (speaker && grouping.right) {
      const chest = add(speaker.home, [0, 1.1 * speaker.size, 0]);
      // A wide picture leaves room to speak into, so that the listener is not cut in half.
      const room = width > height ? -Math.sign(speaker.home[0]) * SPEAKING_ROOM_METRES : 0;
      const points = [chest, speaker.outline[1], add(chest, [room, 0, 0])];
      return {
        points,
        margin: (width > height ? 0.16 : 0.5) * speaker.size,
        around: -Math.sign(speaker.home[0]) * 12,
        above: 1,
      };
    }
    const drift = this.comfort.reducesMotion ? 0 : Math.sin(this.clock * 0.2) * 5;
    if (grouping.stones) {
      const points = [actors[0].above(0.9), actors[0].above(STONE.height + STONE.orbit)];
      return { points, margin: width > height ? 0.12 : 0.7, around: drift - 14, above: -4 };
    }
    const headroom: V3[] = grouping.isHeroic ? [actors[0].above(2.45)] : [];
    // A letterbox shows people from the waist up.
    const isLetterbox = width > height * 2.2;
    const lowest = isLetterbox && !grouping.isHeroic ? 1.1 : 0;
    const points = [
      ...actors.flatMap((actor) => [actor.above(lowest), actor.outline[1]]),
      ...headroom,
    ];
    const shot = { points, margin: width > height ? 0.25 : 0.55, around: drift, above: 3 };
    return isLetterbox && !grouping.right ? { ...shot, ...LETTERBOX } : shot;
  }

  protected drawMarks(): void {
    const { stones = 0, isHeroic } = this.grouping;
    if (isHeroic) this.world.gloom = 0.85;
    if (stones > 0) this.drawStones(stones);
  }

  private drawStones(count: number): void {
    const { world } = this;
    const clock = this.comfort.reducesMotion ? 0 : this.clock;
    const held = this.actors[0].above(STONE.height + Math.sin(clock * 1.6) * 0.02);
    world.gloom = 0.8;
    world.ki.facing(
      'rays',
      add(held, [0, 0, -0.3]),
      faded(SUN_COLOUR, 0.28),
      1.5,
      1.5,
      clock * 0.15,
    );
    drawOrb(world, held, SUN_COLOUR, STONE.radius);
    world.overlay.facing('star', held, GLINT, STONE.radius * (1.5 + 0.2 * Math.sin(clock * 3)));
    world.shine(add(held, [0, -0.2, 0.7]), SUN_COLOUR, 0.9);
    for (let stone = 1; stone < count; stone++) {
      const angle = clock * 0.6 + (stone / (count - 1)) * TAU;
      const way: V3 = [Math.sin(angle) * 1.5, Math.cos(angle) * 0.55, Math.cos(angle) * -0.8];
      world.ki.facing('orb', add(held, way, STONE.orbit), SUN_COLOUR, STONE.radius * 0.8);
    }
  }
}
