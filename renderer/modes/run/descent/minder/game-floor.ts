// What each of her games lays on the arena's floor.

import { progress } from '../../../../../game/core/maths';
import type { BattleState } from '../../../../../game/run/descent/battle';
import { SQUARES } from '../../../../../game/run/descent/content/minder/hopscotch';
import { GOLD_MARBLE } from '../../../../../game/run/descent/content/minder/toys';
import { rgb } from '../../../../engine/graphics/palette';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH, PIXELS_PER_UNIT, slice } from '../stage/atlas';
import { approach } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { CHAIN_LENGTH, MINDER_ATLAS } from './parts';

const { parts } = MINDER_ATLAS;

const NUMERALS = [parts.one, parts.two, parts.three, parts.four, parts.five];
const THREAD = rgb('#f4cfc4');
const SEARCHLIGHT = rgb('#ff6b57');
/** The middles of these, since their edges are soft. */
const [TEA] = slice(parts.tea, [[-40, 0, 80, 96]]);
const [BLANK] = slice(parts.blank, [[-1, -1, 2, 2]]);
const SEARCH_WARNING_TICKS = 40;

interface Scene {
  readonly sprites: Sprites;
  /** How far it has faded in. */
  shown: number;
  /** How far the roundabout has turned anticlockwise, in radians. */
  spun: number;
}

function drawRoundabout({ sprites, shown, spun }: Scene): void {
  sprites.paint(UNTINTED, shown);
  for (let quarter = 0; quarter < 4; quarter++)
    sprites.add(parts.roundabout, 0, 0, (quarter * Math.PI) / 2 - spun);
}

function drawSquares({ sprites, shown }: Scene): void {
  const { lastColumn, lastRow, width, height } = SQUARES;
  for (let column = -lastColumn; column <= lastColumn; column++) {
    for (let row = -lastRow; row <= lastRow; row++) {
      const x = column * width * PIXELS_PER_UNIT;
      const y = row * height * PIXELS_PER_UNIT;
      sprites.paint(UNTINTED, shown * 0.75);
      sprites.add(parts.square, x, y, (column + row) % 2 ? Math.PI : 0);
      sprites.paint(UNTINTED, shown * 0.42);
      sprites.add(NUMERALS[(column + lastColumn + (row + lastRow) * 2) % NUMERALS.length], x, y);
    }
  }
}

function drawTea({ sprites, shown }: Scene, { arena }: BattleState): void {
  const surface = (arena.halfHeight - arena.y) * PIXELS_PER_UNIT;
  const depth = ARENA_HALF_HEIGHT - surface;
  sprites.paint(UNTINTED, shown);
  sprites.add(TEA, 0, surface, 0, (ARENA_HALF_WIDTH * 2 - 4) / TEA.box[2], depth / TEA.box[3]);
}

function drawSwing({ sprites, shown }: Scene, { arena, step }: BattleState): void {
  if (step.kind !== 'dodge') return;
  const x = arena.x * PIXELS_PER_UNIT;
  const y = (arena.halfHeight - arena.y) * PIXELS_PER_UNIT;
  const top = y - arena.halfHeight * 2 * PIXELS_PER_UNIT;
  const reach = arena.halfWidth * PIXELS_PER_UNIT;
  const across = -x / 2;
  const up = -ARENA_HALF_HEIGHT - top;
  const stretch = Math.hypot(across, up) / CHAIN_LENGTH / 2;
  sprites.paint(UNTINTED, shown);
  for (let side = -1; side <= 1; side += 2) {
    for (let half = 0; half < 1; half += 0.5) {
      const hook = x + side * reach;
      sprites.add(
        parts.chain,
        hook + across * half,
        top + up * half,
        Math.atan2(up, across),
        stretch,
        1,
      );
      sprites.add(
        parts.chain,
        hook,
        top + (y - top) * half,
        Math.PI / 2,
        (y - top) / CHAIN_LENGTH / 2,
        1,
      );
    }
  }
  sprites.add(parts.plank, x, y + 2);
}

/** A star hangs by its golden heart for as long as it is steered. */
function drawThreads({ sprites, shown }: Scene, { bullets }: BattleState): void {
  sprites.paint(THREAD, shown * 0.4);
  for (let index = 0; index < bullets.count; index++) {
    if (bullets.radius[index] !== GOLD_MARBLE.radius || !bullets.scripts[index]) continue;
    const drop = ARENA_HALF_HEIGHT - bullets.y[index] * PIXELS_PER_UNIT;
    const x = bullets.x[index] * PIXELS_PER_UNIT;
    sprites.add(BLANK, x, drop / 2 - ARENA_HALF_HEIGHT, 0, 0.8, drop / 2);
  }
}

/** Her look lights the whole floor, but for the bear's shadow. */
function drawHidingPlace({ sprites, shown }: Scene, { dare }: BattleState): void {
  if (!dare || dare.hasFailed || dare.radius === 0) return;
  const x = dare.x * PIXELS_PER_UNIT;
  const y = -dare.y * PIXELS_PER_UNIT;
  const radius = dare.radius * PIXELS_PER_UNIT;
  sprites.shine(
    SEARCHLIGHT,
    shown * (0.07 + 0.2 * (1 - progress(dare.untilCount, 0, SEARCH_WARNING_TICKS))),
  );
  sprites.add(BLANK, 0, 0, 0, ARENA_HALF_WIDTH, ARENA_HALF_HEIGHT);
  sprites.paint(UNTINTED, shown);
  sprites.add(parts.shadow, x, y, 0, radius / 56);
  sprites.add(parts.bear, x, y - radius - 6, 0, 0.9);
}

const FLOORS: Record<string, (scene: Scene, state: BattleState) => void> = {
  'minder-hopscotch': drawSquares,
  'minder-roundabout': drawRoundabout,
  'minder-tea': drawTea,
  'minder-swing': drawSwing,
  'minder-mobile': drawThreads,
  'minder-hide': drawHidingPlace,
};

export class GameFloor implements Scene {
  shown = 0;
  spun = 0;
  private game = '';

  constructor(readonly sprites: Sprites) {}

  /** The last game's floor fades once it is over. */
  draw(game: string | null, state: BattleState, seconds: number): void {
    if (game && game !== this.game) this.shown = 0;
    this.game = game ?? this.game;
    this.shown = approach(this.shown, Number(game !== null), 7, seconds);
    this.spun += state.staging.spin * seconds;
    this.sprites.clear();
    this.sprites.frame();
    FLOORS[this.game]?.(this, state);
  }
}
