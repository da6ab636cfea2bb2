import type { BulletField } from '../../../bullet-field';
import { BAR, fromSide, HALF_HEIGHT, UP } from '../../../content/pattern-kit';
import { type Movement, type Performer, run } from '../../boss';
import type { Dare } from '../../dare';
import { looseEnd, overSoul } from './workbox';

/** In units, and units a second. A bar of `crownRadius` is the end of a needle, beyond its eye. */
export const NEEDLE = { eye: 0.6, radius: 0.11, crownRadius: 0.115, speed: 2.5 } as const;
/** An eye is marked once it is this near the middle, so that nobody is lured to the wall. */
const MARKED_FROM = 2.5;
const CROWN_SPINE = 0.12;
/** From the middle of an eye to the middle of its crown. */
export const CROWN_OFFSET = NEEDLE.eye + NEEDLE.crownRadius + CROWN_SPINE;
/** The height of each eye. No two are alike, which is how a needle is known among the bullets. */
const EYES = [0.6, -1.2, 1.7, -0.5, -2, 1.3];

/** A needle points at the further of the floor and the ceiling, and reaches it. */
function needle(hands: Performer, count: number): void {
  const y = EYES[count];
  const way = Math.sign(y);
  const gate = fromSide(hands.wave.flip, y);
  const steel = { ...gate, shape: BAR, facing: UP, speed: NEEDLE.speed };
  const spine = (HALF_HEIGHT + Math.abs(y) - NEEDLE.eye) / 2 - NEEDLE.radius;
  const shaftY = y - way * (NEEDLE.eye + NEEDLE.radius + spine);
  hands.perform('pin', gate, 1.5, [
    { ...steel, y: y + way * CROWN_OFFSET, spine: CROWN_SPINE, radius: NEEDLE.crownRadius },
    { ...steel, y: shaftY, spine, radius: NEEDLE.radius },
  ]);
}

/** The wave of her dare. */
export const theEye: Movement = {
  id: 'seamstress-eye',
  name: 'The Eye',
  line: 'Six needles. *Do not touch the sides.*',
  volleys: [],
  beats: 20,
  score: [
    ...run(0, EYES.length, 2.5, needle),
    ...run(2, 9, 1.5, (hands) => looseEnd(hands, overSoul(hands), 4)),
  ],
};

/** Which bullet is the crown of the needle with its eye at `y`, or −1 if that is not on the cloth. */
function crownOf(bullets: BulletField, y: number): number {
  const crownY = y + Math.sign(y) * CROWN_OFFSET;
  for (let index = 0; index < bullets.count; index++)
    if (bullets.radius[index] === NEEDLE.crownRadius && Math.abs(bullets.y[index] - crownY) < 0.01)
      return index;
  return -1;
}

export const eyeOfTheNeedle: Dare = {
  id: 'thread',
  goal: `Pass through ${EYES.length} eyes, untouched.`,
  needed: EYES.length,
  patience: 0,
  judge({ state, events }, dare) {
    const { bullets, soul, wave } = state;
    if (state.wasTouched) dare.slack = -1;
    const crown = dare.count < EYES.length ? crownOf(bullets, EYES[dare.count]) : -1;
    dare.radius = crown >= 0 && bullets.x[crown] * wave.flip < MARKED_FROM ? NEEDLE.eye : 0;
    if (crown < 0) return;
    dare.x = bullets.x[crown];
    dare.y = EYES[dare.count];
    const hasCrossed = (soul.x - dare.x) * wave.flip >= 0;
    if (!hasCrossed) return;
    if (Math.abs(soul.y - dare.y) > NEEDLE.eye) dare.slack = -1;
    if (dare.slack < 0) return;
    dare.count++;
    events.push({ kind: 'dareStep', at: { x: dare.x, y: dare.y } });
  },
};
