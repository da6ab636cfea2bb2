// How good a position is for the party, in points of health.

import { attack } from '../content/basics';
import type { Fight, Fighter, Held } from '../fight';
import { forecast } from '../rules/blows';
import { enemiesOf, isStanding } from '../rules/vitals';

/** These are in the fighter's own plain attacks. */
const FOE_STANDING = 2.5;
const ALLY_STANDING = 7;
const HERO_STANDING = 40;
/** The first point of ki. Each further one is worth less, down to about half at a hundred. */
const FIRST_KI = 0.055;
const KI_DECLINE = 0.00014;

/** The last of a fighter's health is worth this much more than the first. */
const PERIL = 1.5;
const PARTY_HEALTH = 0.45;
/** Of what a promised blow will do, and of what a form cost to enter. */
const PROMISE = 0.85;
const FURTHEST_TURNS = 3;
/** What a turn of gathering forgoes, the guarding ally's included. */
const TURN_OF_ATTACKS = 3;

/** What a gathering will do: as it is, or fully grown less what the turns until then could have done. */
function promiseOf(fight: Fight, fighter: Fighter, held: Held): number {
  const { only = [], most = held.stacks } = held.status;
  const foes = enemiesOf(fight, fighter);
  const damageAt = (stacks: number) => {
    const user = {
      ...fighter,
      held: fighter.held.map((each) => (each === held ? { ...held, stacks } : each)),
    };
    const blows = only.flatMap((technique) =>
      foes.map((foe) => Math.min(foe.hp, forecast(fight, user, technique, foe))),
    );
    return blows.reduce((sum, damage) => sum + damage, 0);
  };
  const plain = Math.max(0, ...foes.map((foe) => forecast(fight, fighter, attack, foe)));
  const turnCost = plain * TURN_OF_ATTACKS + fighter.stats.power * foes.length;
  return (
    PROMISE * Math.max(damageAt(held.stacks), damageAt(most) - (most - held.stacks) * turnCost)
  );
}

function statusWorth(fight: Fight, fighter: Fighter, held: Held): number {
  const { status, turns, stacks } = held;
  if (status.only) return promiseOf(fight, fighter, held);
  return status.worth * Math.min(turns, FURTHEST_TURNS) * stacks * fighter.stats.power;
}

function memberWorth({ id, hp, ki, stats, form }: Fighter): number {
  const missing = 1 - hp / stats.hp;
  const reserve = ki + (form?.entry ?? 0) * PROMISE;
  return (
    hp * PARTY_HEALTH -
    (stats.hp * PERIL * missing * missing * missing) / 3 +
    stats.power * (reserve * (FIRST_KI - KI_DECLINE * reserve)) +
    stats.power * (id === 0 ? HERO_STANDING : ALLY_STANDING)
  );
}

export function appraise(fight: Fight): number {
  let total = 0;
  for (const fighter of fight.fighters) {
    const isFoe = fighter.side === 'foes';
    if (!isStanding(fighter) || (isFoe && fight.outcome === 'won')) continue;
    let worth = isFoe ? fighter.hp + FOE_STANDING * fighter.stats.power : memberWorth(fighter);
    for (const held of fighter.held) worth += statusWorth(fight, fighter, held);
    total += isFoe ? -worth : worth;
  }
  return total;
}
