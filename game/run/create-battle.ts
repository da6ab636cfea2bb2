import { WIDE_TIMING_SCALE } from '../core/assists';
import { Random } from '../core/random';
import type { Battle, BattleSetup, BattleState, Side } from './battle-state';
import { BulletField } from './bullet-field';
import { FACTIONS } from './content/factions';
import { fighterById } from './content/roster';
import { enemyHpScale } from './difficulty';
import { type Fighter, type Stats, specialPower, type Tuning } from './fighter';
import { upgradedStats } from './upgrades';

const BASE_TUNING: Tuning = {
  hitRadius: 0.12,
  recoverySeconds: 0.7,
  damageTakenScale: 1,
  bulletSpeedScale: 1,
  timingWindowScale: 1,
  cursorSpeedScale: 1,
  cursorStart: 0,
  firstPassSpeedScale: 1,
};

function sideOf(fighter: Fighter, stats: Stats): Side {
  return { fighter, faction: FACTIONS[fighter.faction], stats };
}

function tuningFor({ assists }: BattleSetup, changes: Partial<Tuning> = {}): Tuning {
  const tuning = { ...BASE_TUNING, ...changes };
  return {
    ...tuning,
    timingWindowScale: tuning.timingWindowScale * (assists.wideTiming ? WIDE_TIMING_SCALE : 1),
  };
}

function openingState(seed: number, player: Side, enemy: Side): BattleState {
  const seeds = new Random(seed);
  return {
    tick: 0,
    step: { kind: 'intro' },
    stepTick: 0,
    turn: 0,
    phase: 1,
    playerHp: player.stats.hp,
    enemyHp: enemy.stats.hp,
    soul: {
      x: 0,
      y: 0,
      previous: { x: 0, y: 0 },
      heading: { x: 1, y: 0 },
      recoveryTicks: 0,
      shieldTicks: 0,
    },
    bullets: new BulletField(),
    shotCharge: 0,
    effect: null,
    abilityCooldown: 0,
    hitSinceStrike: false,
    specialSpent: false,
    waveRandom: new Random(seeds.seed()),
    luckRandom: new Random(seeds.seed()),
  };
}

export function createBattle(setup: BattleSetup, findFighter = fighterById): Battle {
  const hero = findFighter(setup.playerId);
  const foe = findFighter(setup.enemyId);
  const foeHp = Math.round(foe.stats.hp * enemyHpScale(setup.difficulty));
  const player = sideOf(hero, upgradedStats(hero.stats, setup.ranks));
  const enemy = sideOf(foe, { ...foe.stats, hp: foeHp });
  const power = specialPower(hero.special, setup.ranks.special);
  return {
    setup,
    player,
    enemy,
    power,
    tuning: tuningFor(setup, hero.special.tuning?.(power)),
    state: openingState(setup.seed, player, enemy),
    events: [],
  };
}
