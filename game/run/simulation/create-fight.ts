import { WIDE_TIMING_SCALE } from '../../core/assists';
import { Random } from '../../core/random';
import { ARENA } from '../arena';
import { BulletField } from '../bullet-field';
import { FACTIONS } from '../content/factions';
import { fighterById, patternById } from '../content/fighters/roster';
import { crossfire } from '../content/patterns/crossfire';
import { enemyHpScale } from '../difficulty';
import type { Fight, FightState, Side } from '../fight';
import type { FightSetup } from '../fight-setup';
import { type Fighter, patternsOf, type Stats, specialPower, type Tuning } from '../fighter';
import { patternOf } from '../rules/imported-pattern';
import { createSoul } from '../rules/soul';
import { upgradedStats } from '../rules/upgrades';

export const BASE_TUNING: Tuning = {
  hitRadius: 0.12,
  recoverySeconds: 0.7,
  damageTakenScale: 1,
  bulletSpeedScale: 1,
  timingWindowScale: 1,
  cursorSpeedScale: 1,
  cursorStart: 0,
  firstPassSpeedScale: 1,
  guardLingerSeconds: 0.05,
};

/** Where ids are looked up. Tests and the solver bring their own fighters and patterns. */
export const CONTENT = { fighterById, patternById };

function sideOf(fighter: Fighter, stats: Stats): Side {
  return { fighter, faction: FACTIONS[fighter.faction], stats };
}

function tuningFor({ assists }: FightSetup, changes: Partial<Tuning> = {}): Tuning {
  const tuning = { ...BASE_TUNING, ...changes };
  return {
    ...tuning,
    timingWindowScale: tuning.timingWindowScale * (assists.wideTiming ? WIDE_TIMING_SCALE : 1),
  };
}

function openingState(setup: FightSetup, player: Side, enemy: Side): FightState {
  return {
    tick: 0,
    step: { kind: 'intro' },
    stepTick: 0,
    hitStop: 0,
    bufferedPresses: 0,
    turn: 0,
    phase: setup.drill?.phase ?? 1,
    woundedTurn: 0,
    playerHp: Math.min(player.stats.hp, setup.startHp ?? Infinity),
    enemyHp: enemy.stats.hp,
    score: 0,
    grazes: 0,
    soul: createSoul(),
    arena: { ...ARENA },
    bullets: new BulletField(),
    wave: { patterns: [], shift: null, flip: 1, angle: 0, clock: 0, flight: 0, hits: 0 },
    newShifts: setup.newShifts ?? [],
    effect: null,
    abilityCooldown: 0,
    hitSinceStrike: false,
    specialSpent: false,
    waveRandom: new Random(0),
    luckRandom: new Random(~setup.seed),
  };
}

export function createFight(setup: FightSetup, content = CONTENT): Fight {
  const hero = content.fighterById(setup.playerId);
  const foe = content.fighterById(setup.enemyId);
  const partner = setup.partnerId === undefined ? null : content.fighterById(setup.partnerId);
  const foeHp = Math.round(foe.stats.hp * enemyHpScale(setup.difficulty));
  const player = sideOf(hero, upgradedStats(hero.stats, setup.ranks));
  const enemy = sideOf(foe, { ...foe.stats, hp: foeHp });
  const power = specialPower(hero.special, setup.ranks.special);
  const patterns =
    (setup.drill?.imported && [patternOf(setup.drill.imported)]) ??
    setup.drill?.patternIds.map(content.patternById) ??
    [foe, partner ?? []].flat().flatMap(patternsOf);
  return {
    setup,
    player,
    enemy,
    partner,
    power,
    repertoire: [crossfire, ...patterns],
    tuning: tuningFor(setup, hero.special.tuning?.(power)),
    state: openingState(setup, player, enemy),
    events: [],
  };
}
