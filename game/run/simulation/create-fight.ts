import { WIDE_TIMING_SCALE } from '../../core/assists';
import { Random } from '../../core/random';
import { ARENA, FIRM_GROUND } from '../arena';
import { BulletField } from '../bullet-field';
import { FACTIONS } from '../content/factions';
import { fighterById, patternById } from '../content/fighters/roster';
import { crossfire } from '../content/patterns/crossfire';
import { enemyHpScale } from '../difficulty';
import { createEffectState, type Tuning } from '../effect';
import type { Combat, CombatState, Fight, Side } from '../fight';
import type { FightSetup } from '../fight-setup';
import { type Fighter, patternsOf, type Stats, specialPower } from '../fighter';
import { tuningOf } from '../rules/effects';
import { patternOf } from '../rules/imported-pattern';
import { createSoul } from '../rules/soul';
import { upgradedStats } from '../rules/upgrades';

/** Where ids are looked up. Tests and the solver bring their own fighters and patterns. */
export const CONTENT = { fighterById, patternById };

type Cast = Pick<Combat, 'player' | 'enemy' | 'partner' | 'repertoire' | 'effects'>;

export function sideOf(fighter: Fighter, stats: Stats): Side {
  return { fighter, faction: FACTIONS[fighter.faction], stats };
}

function tuningFor({ assists }: FightSetup, effects: Cast['effects']): Tuning {
  const tuning = tuningOf(effects);
  return {
    ...tuning,
    timingWindowScale: tuning.timingWindowScale * (assists.wideTiming ? WIDE_TIMING_SCALE : 1),
  };
}

function openingState(setup: FightSetup, { player, enemy, effects }: Cast): CombatState {
  return {
    tick: 0,
    stepTick: 0,
    hitStop: 0,
    bufferedPresses: 0,
    turn: 0,
    phase: setup.drill?.phase ?? 1,
    woundedTurn: 0,
    playerHp: Math.min(player.stats.hp, setup.startHp ?? Infinity),
    enemyHp: enemy.stats.hp,
    enemyHpFloor: 0,
    fury: 0,
    score: 0,
    grazes: 0,
    soul: createSoul(),
    arena: { ...ARENA },
    ground: FIRM_GROUND,
    bullets: new BulletField(),
    wave: { patterns: [], shift: null, flip: 1, angle: 0, clock: 0, flight: 0, hits: 0 },
    newShifts: setup.newShifts ?? [],
    effect: null,
    effects: effects.map(() => createEffectState()),
    hitSinceStrike: false,
    waveRandom: new Random(0),
    luckRandom: new Random(~setup.seed),
  };
}

/** All of a fight but its first step. */
export function createCombat(setup: FightSetup, cast: Cast) {
  return { ...cast, tuning: tuningFor(setup, cast.effects), state: openingState(setup, cast) };
}

export function createFight(setup: FightSetup, content = CONTENT): Fight {
  const hero = content.fighterById(setup.playerId);
  const foe = content.fighterById(setup.enemyId);
  const partner = setup.partnerId === undefined ? null : content.fighterById(setup.partnerId);
  const foeHp = Math.round(foe.stats.hp * enemyHpScale(setup.difficulty));
  const patterns =
    (setup.drill?.imported && [patternOf(setup.drill.imported)]) ??
    setup.drill?.patternIds.map(content.patternById) ??
    [foe, partner ?? []].flat().flatMap(patternsOf);
  const combat = createCombat(setup, {
    player: sideOf(hero, upgradedStats(hero.stats, setup.ranks)),
    enemy: sideOf(foe, { ...foe.stats, hp: foeHp }),
    partner,
    repertoire: [crossfire, ...patterns],
    effects: [{ effect: hero.special, power: specialPower(hero.special, setup.ranks.special) }],
  });
  return { ...combat, setup, state: { ...combat.state, step: { kind: 'intro' } }, events: [] };
}
