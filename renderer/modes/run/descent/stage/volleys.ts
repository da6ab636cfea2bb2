import { progress } from '../../../../../game/core/maths';
import { SECONDS_PER_TICK } from '../../../../../game/core/time';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH, PIXELS_PER_UNIT } from './atlas';
import { MOUTHS } from './rig';

const MOST_SIGILS = 3;
const AFTERGLOW_SECONDS = 0.9;
const LUNGE_SECONDS = 0.05;
const KINDLED_HEAT = 0.7;
/** Bullets that appear within so many pixels of one another share a sigil. */
const LEAST_GAP = 50;
const HORN_RADIUS = 70;
const HORN_LEAD_TICKS = 5;

/** A place that bullets come from, in stage pixels. */
export class Source {
  /** 1 while its bullets leave, and fading after. */
  blast = 0;
  /** As `blast`, but it kindles at the warning. */
  heat = 0;
  /** How far it has woken, from 0 to 1. */
  lunge = 0;
  /** In seconds, until the first and the last of its bullets leave. */
  private first = 0.5;
  private last = -AFTERGLOW_SECONDS;

  constructor(
    public x: number,
    public y: number,
  ) {}

  load(seconds: number): void {
    if (this.heat === 0) this.first = seconds;
    this.last = Math.max(this.last, seconds);
    this.heat = Math.max(this.heat, KINDLED_HEAT);
  }

  advance(seconds: number): void {
    if (this.heat === 0) return;
    this.first -= seconds;
    this.last -= seconds;
    this.blast = this.first > 0 ? 0 : progress(this.last, -AFTERGLOW_SECONDS, 0);
    this.heat = this.first > 0 ? KINDLED_HEAT : this.blast;
    this.lunge = Math.min(1, this.heat / KINDLED_HEAT, this.lunge + seconds / LUNGE_SECONDS);
  }
}

const gapTo = (source: Source, x: number, y: number) =>
  Math.abs(source.x - x) + Math.abs(source.y - y);

function nearest(sources: readonly Source[], x: number, y: number): Source {
  let best = sources[0];
  for (let index = 1; index < sources.length; index++)
    if (gapTo(sources[index], x, y) < gapTo(best, x, y)) best = sources[index];
  return best;
}

/** Watches a battle's bullets, so that each is seen to come from a mouth or from a sigil. */
export class Volleys {
  readonly mouths = MOUTHS.map(({ x, y }) => new Source(x, y));
  readonly sigils = Array.from({ length: MOST_SIGILS }, () => new Source(0, 0));
  /** Any that the foe holds to the walls, each of which takes the place of the mouths near it. */
  readonly horns: Source[] = [];
  private nextId = 0;

  /** Takes in the bullets that are new since the last frame. A hazard's are not the rig's. */
  add(bullets: BulletField): void {
    for (let index = 0; index < bullets.count; index++) {
      if (bullets.id[index] < this.nextId || bullets.isHazard[index]) continue;
      const x = Math.round(bullets.x[index] * PIXELS_PER_UNIT);
      const y = Math.round(-bullets.y[index] * PIXELS_PER_UNIT);
      this.sourceAt(x, y)?.load(bullets.warning[index] * SECONDS_PER_TICK);
    }
    this.nextId = bullets.nextId;
  }

  advance(bullets: BulletField, seconds: number): void {
    // Bullets that split from others are not the foe's doing.
    this.nextId = bullets.nextId;
    for (let index = 0; index < MOUTHS.length; index++) this.mouths[index].advance(seconds);
    for (let index = 0; index < MOST_SIGILS; index++) this.sigils[index].advance(seconds);
    for (let index = 0; index < this.horns.length; index++) this.horns[index].advance(seconds);
    if (this.horns.length > 0) this.soundHorns(bullets);
  }

  /** A horn blazes for each bullet as it leaves, however long ago that was fired. */
  private soundHorns({ count, x, y, warning, isHazard }: BulletField): void {
    for (let index = 0; index < count; index++)
      if (warning[index] > 0 && warning[index] <= HORN_LEAD_TICKS && !isHazard[index])
        this.hornAt(x[index] * PIXELS_PER_UNIT, -y[index] * PIXELS_PER_UNIT)?.load(0);
  }

  hornAt(x: number, y: number): Source | null {
    const horn = this.horns.length > 0 ? nearest(this.horns, x, y) : null;
    return horn && gapTo(horn, x, y) < HORN_RADIUS ? horn : null;
  }

  private sourceAt(x: number, y: number): Source | null {
    const horn = this.hornAt(x, y);
    // A cold horn kindles, as a warning. One that is sounding keeps time with its bullets.
    if (horn) return horn.heat === 0 ? horn : null;
    if (Math.abs(x) >= ARENA_HALF_WIDTH || Math.abs(y) >= ARENA_HALF_HEIGHT)
      return nearest(this.mouths, x, y);
    const near = nearest(this.sigils, x, y);
    if (near.heat > 0 && gapTo(near, x, y) < LEAST_GAP) return near;
    for (let index = 0; index < MOST_SIGILS; index++) {
      const sigil = this.sigils[index];
      if (sigil.heat > 0) continue;
      sigil.x = x;
      sigil.y = y;
      return sigil;
    }
    return null;
  }
}
