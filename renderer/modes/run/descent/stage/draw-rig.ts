import { lerp } from '../../../../../game/core/maths';
import type { Rgb } from '../../../../engine/graphics/palette';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from './atlas';
import type { FoePose } from './foe-pose';
import { scatter, waver } from './motion';
import { CHANNEL, ENGINE, MOUTHS, MUZZLE_GAP, muzzleScale, PORT_X } from './rig';
import { RIG_ATLAS } from './rig-parts';
import type { ActAir } from './room-life';
import { type Sprites, UNTINTED } from './sprites';
import type { Volleys } from './volleys';

const { parts } = RIG_ATLAS;

const MUZZLES = [parts.firstMuzzle, parts.secondMuzzle, parts.thirdMuzzle];
const LIT_MUZZLES = [parts.litFirstMuzzle, parts.litSecondMuzzle, parts.litThirdMuzzle];
const LIT_BRANCHES = [parts.litUpperBranch, parts.litMiddleBranch, parts.litLowerBranch];
const STREAK_LENGTH = parts.streak.box[2];
const BLAST_SIZE = { muzzle: 0.92, other: 0.5 };
/** In stage pixels. */
const BLAST_OUT = 12;
const MUZZLE_KICK = 4;
const SIGIL_STRENGTH = 0.45;
/** What seethes in the engine: how many, in lives a second, and how far they range in pixels. */
const SPARKS = { count: 7, pace: 0.9, spread: 76, rise: 56 };

const rowAt = (y: number) => y / MUZZLE_GAP + 1;

/** How awake the liveliest of a side's muzzles is, from `top` down. */
function lungeFrom({ mouths }: Volleys, side: number, top: number): number {
  let most = 0;
  for (let index = 0; index < mouths.length; index++) {
    const { x, y, lunge } = mouths[index];
    if (MOUTHS[index].kind === 'muzzle' && x * side > 0 && y >= top) most = Math.max(most, lunge);
  }
  return most;
}

/** Fire runs up from the engine, along the lintel and down the left, as far as it is wanted. */
function drawConduits(sprites: Sprites, volleys: Volleys, dusk: Rgb): void {
  const { mouths } = volleys;
  const left = lungeFrom(volleys, -1, -MUZZLE_GAP);
  let heat = left;
  let reach = left > 0 ? -CHANNEL.x : CHANNEL.x;
  for (let index = 0; index < mouths.length; index++) {
    const mouth = mouths[index];
    if (MOUTHS[index].kind !== 'spout' || mouth.heat === 0) continue;
    heat = Math.max(heat, mouth.lunge);
    reach = Math.min(reach, mouth.x);
  }
  sprites.paint(UNTINTED, heat);
  sprites.add(parts.streak, CHANNEL.x, CHANNEL.y, 0, (reach - CHANNEL.x) / STREAK_LENGTH, 0.4);
  sprites.add(parts.litUpperBranch, 0, 0);
  for (let side = -1; side <= 1; side += 2) {
    const lit = side < 0 ? left : heat;
    sprites.paint(dusk, lit < 1 ? 1 : 0);
    sprites.add(parts.riser, side * ARENA_HALF_WIDTH, 0, 0, side * muzzleScale(side), 1);
    sprites.paint(UNTINTED, lit);
    sprites.add(parts.litRiser, side * ARENA_HALF_WIDTH, 0, 0, side * muzzleScale(side), 1);
  }
  for (let y = 0; y <= MUZZLE_GAP; y += MUZZLE_GAP) {
    sprites.paint(UNTINTED, lungeFrom(volleys, -1, y));
    sprites.add(parts.litTrunk, -ARENA_HALF_WIDTH - PORT_X * muzzleScale(-1), y);
  }
}

/** A muzzle is dark until it kindles. The two walls have theirs in different orders. */
function drawMouths(sprites: Sprites, { mouths }: Volleys, { dusk, dormantSize }: ActAir): void {
  for (let index = 0; index < mouths.length; index++) {
    const { x, y, heat, blast, lunge } = mouths[index];
    const { kind } = MOUTHS[index];
    if (kind === 'muzzle') {
      const side = Math.sign(x);
      const scale = muzzleScale(side) * lerp(dormantSize, 1, lunge);
      const shape = (rowAt(y) + (side < 0 ? 1 : 0)) % MUZZLES.length;
      const lip = x + side * (blast * MUZZLE_KICK + PORT_X * (muzzleScale(side) - scale));
      sprites.paint(UNTINTED, side > 0 ? lunge : 0);
      sprites.add(LIT_BRANCHES[rowAt(y)], 0, 0);
      sprites.paint(dusk, lunge < 1 ? 1 : 0);
      sprites.add(MUZZLES[shape], lip, y, 0, side * scale, scale);
      sprites.paint(UNTINTED, lunge);
      sprites.add(LIT_MUZZLES[shape], lip, y, 0, side * scale, scale);
    } else if (kind === 'spout') {
      sprites.paint(UNTINTED, Math.min(1, heat * 2));
      sprites.add(parts.litSpout, x, y);
    }
  }
}

/** The room has it cold. It burns while the foe feeds it. */
function drawEngine(sprites: Sprites, { time, fury, vigour }: FoePose, dusk: Rgb): void {
  const heat = fury * vigour;
  sprites.paint(dusk, heat);
  sprites.add(parts.litEngine, ENGINE.x, ENGINE.y);
  for (let spark = 0; spark < SPARKS.count; spark++) {
    const age = (time * SPARKS.pace * (0.6 + scatter(spark)) + scatter(spark + 20)) % 1;
    const x = ENGINE.x + (scatter(spark + 40) - 0.5) * SPARKS.spread;
    sprites.shine(UNTINTED, Math.sin(age * Math.PI) * heat);
    sprites.add(parts.mote, x, ENGINE.y + (0.7 - age) * SPARKS.rise);
  }
}

/** Blasts lie on the arena's floor, so that they hide neither a bullet nor the mouth that it leaves. */
export function drawBlasts(sprites: Sprites, { mouths }: Volleys, { time }: FoePose): void {
  sprites.frame();
  for (let index = 0; index < mouths.length; index++) {
    const { x, y, heat, blast } = mouths[index];
    if (heat === 0) continue;
    const { kind, angle } = MOUTHS[index];
    const size = kind === 'muzzle' ? BLAST_SIZE.muzzle : BLAST_SIZE.other;
    const reach = 0.45 + blast * (0.55 + Math.sin(time * 17 + index) * 0.06);
    const out = BLAST_OUT * size;
    sprites.paint(UNTINTED, Math.min(1, heat * 3));
    sprites.add(
      parts.blast,
      x + Math.cos(angle) * out,
      y + Math.sin(angle) * out,
      angle,
      size * reach,
    );
  }
}

function drawHopper(
  sprites: Sprites,
  { hopper, flow, time }: FoePose,
  { firelight, dusk }: ActAir,
): void {
  const flicker = waver(time, 1.8, 0);
  sprites.frame(1, hopper.x, hopper.y, 0, hopper.scale);
  sprites.paint(dusk);
  sprites.add(parts.hopper, 0, 0);
  sprites.paint(UNTINTED, Math.min(1, flow * 4));
  sprites.add(parts.kindling, 0, 0, 0, 1, flow * (1 + flicker * 0.12), flicker * 0.1);
  sprites.shine(firelight, flow * 0.3);
  sprites.add(parts.glow, 0, -20, 0, 3.6);
}

export function drawRig(sprites: Sprites, volleys: Volleys, pose: FoePose, air: ActAir): void {
  drawHopper(sprites, pose, air);
  sprites.paint(air.dusk);
  for (let side = -1; side <= 1; side += 2) {
    sprites.frame(side);
    sprites.add(parts.post, ARENA_HALF_WIDTH, 0);
    sprites.add(parts.lintel, 0, -ARENA_HALF_HEIGHT);
  }
  sprites.frame();
  drawEngine(sprites, pose, air.dusk);
  drawConduits(sprites, volleys, air.dusk);
  drawMouths(sprites, volleys, air);
}

/** A faint mark, where bullets appear in the open. */
export function drawSigils(sprites: Sprites, { sigils }: Volleys, { time }: FoePose): void {
  sprites.frame();
  for (let index = 0; index < sigils.length; index++) {
    const { x, y, heat } = sigils[index];
    sprites.shine(UNTINTED, heat * SIGIL_STRENGTH);
    sprites.add(parts.sigil, x, y, time * 0.8);
  }
}
