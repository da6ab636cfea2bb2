import * as z from 'zod';
import { atan2, magnitude } from '../../core/maths';
import type { Stamped } from '../../core/simulation';
import { TICKS_PER_SECOND } from '../../core/time';
import type { BulletField } from '../bullet-field';
import { BULLET_SHAPE, type BulletShape } from '../bullet-shapes';
import { LIMITS } from '../bulletml/limits';
import { type FightEvent, fightEventSchema } from '../events';
import {
  type FightInfo,
  fightInfoSchema,
  type RenderState,
  renderStateSchema,
} from '../simulation/render-state';

/** A longer fight is not recorded. */
export const MINUTE_LIMIT = 20;
export const TICK_LIMIT = MINUTE_LIMIT * 60 * TICKS_PER_SECOND;
/** A bullet starts a new flight once it is this far, in units, from where the last would put it. */
export const DRIFT_LIMIT = 0.03;
const FLIGHT_LIMIT = 200_000;
/** More of one kind in one tick could not be told apart, and each costs sparks and a sound. */
const LIKE_EVENTS_SHOWN = 8;

/** A stretch of one bullet's life, in which it waits, or flies straight at one speed. */
const flightSchema = z.object({
  from: z.int().min(0),
  to: z.int().min(0),
  shape: z.enum(BULLET_SHAPE),
  x: z.number(),
  y: z.number(),
  vx: z.number(),
  vy: z.number(),
  facing: z.number(),
  spine: z.number().min(0).max(50),
  radius: z.number().min(0).max(50),
  isWarning: z.boolean(),
});

export const trackSchema = z.object({
  bill: fightInfoSchema,
  first: renderStateSchema,
  /** For each later tick, the fields that changed. */
  changes: z.array(renderStateSchema.partial()).max(TICK_LIMIT),
  events: z.array(z.tuple([z.int(), fightEventSchema])).max(TICK_LIMIT),
  flights: z.array(flightSchema).max(FLIGHT_LIMIT),
});

export type Track = z.infer<typeof trackSchema>;
type Flight = Track['flights'][number];

function rounded(value: number, scale = 1000): number {
  return Math.round(value * scale) / scale + 0;
}

/** Brings `last` up to date, with numbers rounded, and gives the fields that changed. */
function catchUp(last: Record<string, unknown>, exact: RenderState): Partial<RenderState> {
  const changes: Record<string, unknown> = {};
  for (const key in exact) {
    const field = exact[key as keyof RenderState];
    const value = typeof field === 'number' ? rounded(field) : field;
    if (value !== last[key]) last[key] = changes[key] = value;
  }
  return changes;
}

/** Writes down what is drawn, tick by tick. */
export class TrackRecorder {
  readonly track: Track;
  private readonly last: RenderState;
  /** The bullets' clock, and for each live bullet its latest flight and when that began by it. */
  private clock = 0;
  private readonly live = new Map<
    number,
    { flight: Flight; began: number; facingX: number; facingY: number }
  >();

  constructor(info: FightInfo, first: RenderState) {
    this.last = { ...first };
    catchUp(this.last, first);
    this.track = { bill: info, first: { ...this.last }, changes: [], events: [], flights: [] };
  }

  add(exact: RenderState, bullets: BulletField, events: readonly Stamped<FightEvent>[]): void {
    const tick = this.track.changes.push(catchUp(this.last, exact));
    this.clock += this.last.pace;
    for (const { id, tick, ...event } of events) this.track.events.push([tick, event]);

    for (let index = 0; index < bullets.count; index++) {
      let entry = this.live.get(bullets.id[index]);
      if (!entry || !this.stillFits(entry, bullets, index)) {
        entry = this.begin(bullets, index, tick);
        this.live.set(bullets.id[index], entry);
      }
      entry.flight.to = tick;
    }
    if (tick % TICKS_PER_SECOND !== 0) return;
    this.live.forEach(({ flight }, id) => {
      if (flight.to < tick) this.live.delete(id);
    });
  }

  /** Nothing may be added afterwards. */
  cutAfter(tick: number): void {
    const { track } = this;
    track.changes.length = tick;
    track.events = track.events.filter(([at]) => at <= tick);
    track.flights = track.flights.filter(({ from }) => from <= tick);
    this.live.clear();
  }

  private stillFits(
    { flight, began, facingX, facingY }: ReturnType<TrackRecorder['begin']>,
    bullets: BulletField,
    index: number,
  ): boolean {
    const flown = flight.isWarning ? 0 : this.clock - began;
    const drift = magnitude(
      flight.x + flight.vx * flown - bullets.x[index],
      flight.y + flight.vy * flown - bullets.y[index],
    );
    const swing =
      magnitude(facingX - bullets.facingX[index], facingY - bullets.facingY[index]) * flight.spine;
    return flight.isWarning !== bullets.isFlying(index) && Math.max(drift, swing) < DRIFT_LIMIT;
  }

  private begin(bullets: BulletField, index: number, tick: number) {
    const [facingX, facingY] = [bullets.facingX[index], bullets.facingY[index]];
    const flight: Flight = {
      from: tick,
      to: tick,
      shape: bullets.shape[index] as BulletShape,
      x: rounded(bullets.x[index]),
      y: rounded(bullets.y[index]),
      vx: rounded(bullets.vx[index], 10_000),
      vy: rounded(bullets.vy[index], 10_000),
      facing: rounded(atan2(facingY, facingX)),
      spine: rounded(bullets.spine[index]),
      radius: rounded(bullets.radius[index]),
      isWarning: !bullets.isFlying(index),
    };
    this.track.flights.push(flight);
    return { flight, began: this.clock, facingX, facingY };
  }
}

/** A track opened for watching. Any tick can be read, in any order, and no rule is run. */
export class TrackReader {
  readonly renderStates: RenderState[];
  private readonly clocks = [0];

  constructor(readonly track: Track) {
    this.renderStates = [track.first];
    for (const [tick, changes] of track.changes.entries()) {
      this.renderStates.push({ ...this.renderStates[tick], ...changes });
      this.clocks.push(this.clocks[tick] + this.renderStates[tick + 1].pace);
    }
  }

  get lastTick(): number {
    return this.renderStates.length - 1;
  }

  eventsAt(tick: number): FightEvent[] {
    const counts = new Map<FightEvent['kind'], number>();
    return this.track.events
      .filter(([at]) => at === tick)
      .map(([, event]) => event)
      .filter(({ kind }) => {
        const earlier = counts.get(kind) ?? 0;
        counts.set(kind, earlier + 1);
        return earlier < LIKE_EVENTS_SHOWN;
      });
  }

  /** With no more bullets than a fight can have, whatever the track says. */
  fill(bullets: BulletField, tick: number): void {
    bullets.clear();
    bullets.pace = this.renderStates[tick].pace;
    for (const flight of this.track.flights) {
      if (flight.from > tick || flight.to < tick) continue;
      if (bullets.count === LIMITS.liveBullets) break;
      const { from, to, vx, vy, isWarning } = flight;
      const flown = isWarning ? 0 : this.clocks[tick] - this.clocks[from];
      const warningTicks = isWarning ? to - from + 1 : 0;
      bullets.add({
        ...flight,
        x: flight.x + vx * flown,
        y: flight.y + vy * flown,
        heading: 0,
        speed: 0,
        warningTicks,
      });
      bullets.setVelocity(bullets.count - 1, vx, vy);
      if (isWarning) bullets.warning[bullets.count - 1] = to - tick + 1;
    }
  }
}
