// What the Descent's waves are built from, besides Play's kit and figures.

import { clamp, type Point, TAU } from '../../../../core/maths';
import {
  anyGate,
  around,
  CENTRE,
  circle,
  falling,
  HALF_HEIGHT,
  HALF_WIDTH,
  toward,
} from '../../../content/pattern-kit';
import type { Scaled, Shot, Volley, Wave } from '../../../pattern';
import { distance } from './figures';

/** What becomes of a thing where it ends. A pair's wave is often one foe's thing with the other's sequel. */
export type Sequel = (wave: Wave, at: Point) => void;

/** For a sequel that may come right beside the soul. */
export const PAUSED = { warning: 0.35 } as const;

/** Where the soul is now. A script may keep this, but never `wave.soul`, which moves. */
export function soulSpot({ soul }: Wave): Point {
  return { x: soul.x, y: soul.y };
}

export function keptIn({ x, y }: Point, margin: number): Point {
  const [reachX, reachY] = [HALF_WIDTH - margin, HALF_HEIGHT - margin];
  return { x: clamp(x, -reachX, reachX), y: clamp(y, -reachY, reachY) };
}

/** Somewhere in the arena, about so far from the soul. */
export function apart({ soul, random }: Wave, gap: number): Point {
  const margin = 0.5;
  const { x, y } = around(CENTRE, random.between(0, TAU), gap);
  const fitsAcross = Math.abs(soul.x + x) < HALF_WIDTH - margin;
  const fitsUp = Math.abs(soul.y + y) < HALF_HEIGHT - margin;
  return keptIn({ x: soul.x + (fitsAcross ? x : -x), y: soul.y + (fitsUp ? y : -y) }, margin);
}

/** The side wall that the soul is further from. */
export function farSide({ soul, flip }: Wave): number {
  return -Math.sign(soul.x) || flip;
}

export function atSoul(wave: Wave, from: Point, speed: number, more: Partial<Shot> = {}): void {
  wave.fire({ x: from.x, y: from.y, heading: toward(from, wave.soul), speed, ...more });
}

/** A ring out of something that was already a danger, so with no warning. One is for the soul. */
export function burst(wave: Wave, at: Point, count: number, speed: number, more: Partial<Shot>) {
  for (const heading of circle(count, toward(at, wave.soul)))
    wave.fire({ x: at.x, y: at.y, heading, speed, warning: 0, ...more });
}

/** The shot goes on as it would have, until it is so old. Then it gives way to its sequel. */
export function ending(shot: Shot, seconds: number, sequel: Sequel): Shot {
  return {
    ...shot,
    script(bullet, wave) {
      shot.script?.(bullet, wave);
      if (!bullet.turns(seconds)) return;
      const at = { x: bullet.x, y: bullet.y };
      bullet.vanish();
      sequel(wave, at);
    },
  };
}

/** Thrown so as to pass through `to` after so many seconds. */
export function lob(from: Point, to: Point, seconds: number, gravity: number): Shot {
  const push = {
    x: (to.x - from.x) / seconds,
    y: (to.y - from.y) / seconds + (gravity * seconds) / 2,
  };
  const launch = { heading: toward(CENTRE, push), speed: distance(CENTRE, push) };
  return { x: from.x, y: from.y, ...launch, life: seconds * 2.5, script: falling(gravity) };
}

/** Single shots from the walls, at the soul, so that waiting a figure out is never free. */
export function potshots(every: Scaled, look: Partial<Shot> = {}): Volley {
  return {
    every,
    delay: 0.7,
    fire: (wave) => atSoul(wave, anyGate(wave), wave.by(3.4, 4.4), look),
  };
}
