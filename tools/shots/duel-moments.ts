// The moments of fights between bots that are worth a picture.

import { NO_ASSISTS } from '../../game/core/assists';
import { SECONDS_PER_TICK } from '../../game/core/time';
import { MATCHUPS, matchupById } from '../../game/duel/content/story/chapters';
import type { Hit } from '../../game/duel/events';
import type { Fight, FightSetup } from '../../game/duel/fight';
import { isCharged, isFlowing } from '../../game/duel/rules/fighter';
import { createFight } from '../../game/duel/simulation/create-fight';
import { stepFight } from '../../game/duel/simulation/step-fight';
import type { Tier } from '../../renderer/engine/graphics/quality';
import type { FightScene } from '../../renderer/modes/duel/scene/fight-scene';
import { recordFight } from '../drive/duel/recording';

interface Moment {
  readonly encounterId: string;
  /** The player wears the gear of this fight's foe. */
  readonly dressedAs: string;
  readonly ticksAfter?: number;
  isNow(fight: Fight): boolean;
}

const SEED_LIMIT = 40;
/** The scene is only run for this long before the picture. */
const LEAD_TICKS = 120;
const DARK = MATCHUPS.find(({ rule }) => rule?.isDark)?.id ?? '';

function onHit(test: (hit: Hit) => boolean): Moment['isNow'] {
  return ({ events }) => events.some((event) => event.kind === 'hit' && test(event));
}

function on(kind: Fight['events'][number]['kind']): Moment['isNow'] {
  return ({ events }) => events.some((event) => event.kind === kind);
}

export const MOMENTS: Record<string, Moment> = {
  nave: {
    encounterId: 'nave-7',
    dressedAs: 'stair-2',
    isNow: onHit((hit) => hit.source === 'body' && hit.isHead && hit.attackerId === 0),
  },
  stair: {
    encounterId: 'stair-7',
    dressedAs: 'stair-5',
    isNow: onHit((hit) => hit.source === 'weapon' && !hit.isHead),
  },
  orrery: { encounterId: 'orrery-7', dressedAs: 'orrery-5', isNow: on('blocked') },
  crit: { encounterId: 'stair-3', dressedAs: 'nave-5', isNow: onHit(({ isCrit }) => isCrit) },
  shrug: {
    encounterId: 'nave-4',
    dressedAs: 'nave-3',
    ticksAfter: 6,
    isNow: onHit(({ isShrugged }) => isShrugged),
  },
  'guard-break': {
    encounterId: 'nave-5',
    dressedAs: 'nave-2',
    ticksAfter: 5,
    isNow: onHit(({ breaksGuard }) => breaksGuard),
  },
  shock: { encounterId: 'orrery-2', dressedAs: 'orrery-1', isNow: onHit(({ isShock }) => isShock) },
  disarmed: {
    encounterId: 'orrery-2',
    dressedAs: 'orrery-1',
    ticksAfter: 60,
    isNow: onHit(({ isShock }) => isShock),
  },
  shadow: {
    encounterId: 'nave-7',
    dressedAs: 'nave-6',
    isNow: ({ projectiles }) =>
      projectiles.some(({ technique, age }) => technique.source === 'shadow' && age === 3),
  },
  charged: {
    encounterId: 'nave-5',
    dressedAs: 'nave-3',
    isNow: ({ fighters }) => fighters.some(isCharged),
  },
  flowing: {
    encounterId: 'nave-3',
    dressedAs: 'nave-side-2',
    ticksAfter: 30,
    isNow: ({ fighters }) => fighters.some(isFlowing),
  },
  wall: {
    encounterId: 'stair-1',
    dressedAs: 'nave-7',
    isNow: ({ fighters }) => fighters.some(({ x }) => Math.abs(x) > 5.9),
  },
  dark: {
    encounterId: DARK,
    dressedAs: 'stair-5',
    isNow: (fight) =>
      fight.phaseTick % 480 > 260 && fight.phaseTick % 480 < 380 && on('blocked')(fight),
  },
  'last-blow': {
    encounterId: 'nave-2',
    dressedAs: 'nave-4',
    ticksAfter: 15,
    isNow: on('roundEnded'),
  },
};

function find({ encounterId, dressedAs, isNow }: Moment) {
  const player = matchupById(dressedAs)?.foes[0];
  if (!player) throw new RangeError(`There is no encounter called "${dressedAs}"`);
  for (let seed = 1; seed <= SEED_LIMIT; seed++) {
    const setup: FightSetup = { seed, encounterId, player, assists: NO_ASSISTS };
    const ticks: number[] = [];
    const { frames } = recordFight(setup, {
      skill: 0.6,
      seed,
      onTick: (fight) => isNow(fight) && ticks.push(fight.tick),
    });
    if (ticks.length > 0) return { setup, frames, tick: ticks[0] };
  }
  throw new Error(`None of ${SEED_LIMIT} fights in ${encounterId} had the moment`);
}

/** Replays a fight as far as its moment, and leaves the scene ready to be drawn. */
export function playTo(
  moment: Moment,
  tier: Tier,
  createScene: (fight: Fight) => FightScene,
): FightScene {
  const { setup, frames, tick } = find(moment);
  const fight = createFight(setup);
  const inputs = frames.slice(0, tick + (moment.ticksAfter ?? 3));
  for (const input of inputs.slice(0, -LEAD_TICKS)) stepFight(fight, input);
  const scene = createScene(fight);
  for (const input of inputs.slice(-LEAD_TICKS)) {
    scene.follow(fight, stepFight(fight, input));
    scene.draw({ blend: 1, seconds: SECONDS_PER_TICK, realSeconds: SECONDS_PER_TICK, tier });
  }
  return scene;
}
