import type { Exchange } from '../effect';
import type { Fight, Fighter, Verdict } from '../fight';
import type { Technique } from '../technique';
import { effectsOf, isHelpless } from './holding';
import { friendsOf, loseHp, shareTakenBy } from './vitals';

const CRITICAL_SCALE = 1.5;
/** How far a blow's damage may stray, either way. */
const SPREAD = 0.06;
const WEAK_FROM = 1.2;
const RESISTED_BELOW = 0.7;

function takenScale(exchange: Exchange): number {
  let scale = 1;
  for (const effect of effectsOf(exchange.victim)) scale *= effect.taken?.(exchange) ?? 1;
  return scale;
}

function verdictOf(scale: number): Verdict {
  if (scale === 0) return 'avoided';
  if (scale < RESISTED_BELOW) return 'resisted';
  return scale >= WEAK_FROM ? 'weak' : 'plain';
}

/** One hit's damage, on an average roll. */
function damageOf(fight: Fight, exchange: Exchange): number {
  const { attacker, victim, technique, blow } = exchange;
  const armour = blow.pierces ? 1 : 1 + victim.stats.defence / 100;
  let damage = blow.share
    ? victim.stats.hp * blow.share
    : (attacker.stats.power * blow.power) / armour;
  damage *= (technique.swell?.(attacker) ?? 1) * (attacker.form?.might ?? 1);
  for (const effect of effectsOf(attacker)) damage *= effect.dealt?.(exchange) ?? 1;
  return damage * takenScale(exchange) * shareTakenBy(fight, victim);
}

/** What all its hits would do, if nothing changed between them. `foresee` is exact, and slower. */
export function forecast(
  fight: Fight,
  attacker: Fighter,
  technique: Technique,
  victim: Fighter,
): number {
  const { blow } = technique;
  if (!blow) return 0;
  return Math.round(damageOf(fight, { attacker, victim, technique, blow })) * (blow.hits ?? 1);
}

/** Who would really take a blow that is aimed at one fighter. */
export function defenderOf(fight: Fight, target: Fighter): Fighter {
  const stepsIn = (friend: Fighter) =>
    friend !== target &&
    !isHelpless(friend) &&
    effectsOf(friend).some((effect) => effect.covers?.(target));
  return friendsOf(fight, target).find(stepsIn) ?? target;
}

/** Only the party lands critical hits, so a foe's intent is never much worse than it says. */
export function land(fight: Fight, exchange: Exchange): Verdict {
  const { attacker, victim, blow } = exchange;
  const { random } = fight;
  const verdict = verdictOf(takenScale(exchange));
  const isCritical =
    attacker.side === 'party' &&
    verdict !== 'avoided' &&
    (random?.chance(fight.criticalChance) ?? false);
  const luck = (1 + (random?.spread(SPREAD) ?? 0)) * (isCritical ? CRITICAL_SCALE : 1);
  const damage = Math.round(damageOf(fight, exchange) * luck);
  fight.events.push({
    kind: 'hit',
    fighter: victim.id,
    attacker: attacker.id,
    damage,
    force: blow.force,
    verdict,
    isCritical,
  });
  loseHp(fight, victim, damage);
  for (const effect of effectsOf(attacker)) effect.afterDealing?.(fight, exchange, damage);
  for (const effect of effectsOf(victim)) effect.afterTaking?.(fight, exchange, damage);
  return verdict;
}
