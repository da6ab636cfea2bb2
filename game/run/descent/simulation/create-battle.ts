import { fighterById } from '../../content/fighters/roster';
import type { Effect } from '../../effect';
import { specialPower } from '../../fighter';
import type { Pattern } from '../../pattern';
import { createCombat, sideOf } from '../../simulation/create-fight';
import type { Battle, BattleKind, BattleSetup } from '../battle';
import { PLAIN_STAGING } from '../boss';
import { actOf } from '../content/acts';
import { artOf } from '../content/arts';
import { foeById } from '../content/bestiary';
import { DARES } from '../content/dares';
import { depthRules } from '../content/depths';
import { OMENS, TRIALS } from '../content/events/catalogue';
import { foeAt } from '../content/forms';
import { powerOf, relicById } from '../content/relics/catalogue';
import type { Foe } from '../foe';
import type { Relic } from '../relic';
import { ALLIES } from '../rules/allies';
import { HOUSE_RULES } from '../rules/house-rules';
import { phaseFloor } from '../rules/phases';
import { SORE_SPOTS } from '../rules/sore-spots';
import { planNextWave } from '../rules/waves';
import { rotationsOf } from './rotations';

/** A foe's health, in times its fighter's own, and what each step of difficulty adds to that. */
const HP_SCALE = { base: 2.7, perDifficulty: 0.25 };

function foeHp(setup: BattleSetup, { fighter }: Foe): number {
  const { kind, difficulty, depth } = setup;
  const scale = (HP_SCALE.base + HP_SCALE.perDifficulty * difficulty) * actOf(setup).hpScale;
  return Math.round(
    fighter.stats.hp * (kind === 'boss' ? 1 : scale) * depthRules(depth).foeHpScale,
  );
}

/** What acts after the relics, in order. */
function standingEffects(setup: BattleSetup): Effect<Battle>[] {
  const { bulletSpeedScale, damageScale } = depthRules(setup.depth);
  const damageTakenScale = damageScale * actOf(setup).damageScale;
  const depth = { tuning: () => ({ bulletSpeedScale, damageTakenScale }) };
  if (setup.kind !== 'boss') return [depth, HOUSE_RULES];
  const omens = setup.marks.flatMap((mark) => OMENS[actOf(setup).id][mark] ?? []);
  return [...omens, ALLIES, depth, HOUSE_RULES, SORE_SPOTS];
}

type Planner = (setup: BattleSetup, foe: Foe, relics: Relic[]) => readonly (readonly Pattern[])[];

const ROTATIONS: Record<BattleKind, Planner> = {
  battle: rotationsOf,
  champion: rotationsOf,
  boss: (_setup, { boss }) => boss?.phases.map(({ movements }) => movements) ?? [],
  trial: ({ trialId }) => [TRIALS.map(({ pattern }) => pattern).filter(({ id }) => id === trialId)],
};

export function createBattle(setup: BattleSetup): Battle {
  const hero = fighterById(setup.playerId);
  const foe = foeAt(setup.enemyId, setup);
  const boss = (setup.kind === 'boss' && foe.boss) || null;
  const relics = setup.relics.map((held, index) => ({
    relic: relicById(held.id),
    power: powerOf(held),
    slot: index + 1,
  }));
  const rotations = ROTATIONS[setup.kind](
    setup,
    foe,
    relics.map(({ relic }) => relic),
  );
  const combat = createCombat(setup, {
    player: sideOf(hero, { ...hero.stats, hp: setup.maxHp }),
    enemy: sideOf(foe.fighter, { ...foe.fighter.stats, hp: foeHp(setup, foe) }),
    partner: setup.partnerId ? foeById(setup.partnerId).fighter : null,
    repertoire: [...new Set([...rotations.flat(), ...(boss ? [boss.dareMovement] : [])])],
    effects: [
      { effect: hero.special, power: specialPower(hero.special, 0) },
      ...relics.map(({ relic, power }) => ({ effect: relic, power })),
      ...standingEffects(setup).map((effect) => ({ effect, power: 0 })),
    ],
  });
  const battle: Battle = {
    ...combat,
    setup,
    act: actOf(setup),
    foe,
    boss,
    relics,
    rotations,
    art: artOf(hero),
    dares: [DARES[foe.dareId], DARES.untouched],
    events: [],
    state: {
      ...combat.state,
      step: { kind: 'intro' },
      resolve: setup.resolve,
      shields: setup.shields,
      hasMended: false,
      isArtLingering: false,
      lullTicks: 0,
      mirrorTicks: 0,
      waveGrazes: 0,
      wasTouched: false,
      nextWave: 0,
      dare: null,
      hasPassedDare: false,
      bossPhase: 0,
      phaseTurn: 0,
      staging: PLAIN_STAGING,
      wavesMet: [],
      soreSpots: [],
    },
  };
  for (const [index, { count }] of setup.relics.entries())
    battle.state.effects[relics[index].slot].count = count;
  battle.state.enemyHpFloor = phaseFloor(battle);
  planNextWave(battle);
  return battle;
}
