// How foes choose. Each scores every technique against every target, and shows the best as its intent.

import type { Temper } from '../character';
import type { Fight, Fighter, Intent } from '../fight';
import { isAimed, isHostile, type Technique } from '../technique';
import { forecast } from './blows';
import { has, isGathering } from './holding';
import { refusalOf, targetsOf } from './options';
import { isStanding } from './vitals';

/** Scores are in plain attacks. Chance moves each by up to this share. */
const WHIM = 0.3;
const FELLING = 0.8;
const REVIVING = 3;
const POINT_OF_KI = 0.02;
/** Whoever is gathering something is worth interrupting. */
const INTERRUPTING = 2;

const LIKING: Record<Temper, (target: Fighter) => number> = {
  plain: () => 1,
  hunter: ({ id }) => (id === 0 ? 1.4 : 1),
  bully: ({ hp, stats }) => 1.8 - hp / stats.hp,
  spoiler: ({ ki, stats }) => 1 + ki / stats.ki,
};

function dosesScore({ gives = [] }: Technique, target: Fighter): number {
  return gives.reduce(
    (sum, [status, turns]) => sum + (has(target, status) ? 0 : Math.abs(status.worth) * turns),
    0,
  );
}

function scoreOn(fight: Fight, foe: Fighter, technique: Technique, target: Fighter): number {
  const { heals = 0, shiftsKi = 0 } = technique;
  if (!isStanding(target)) return REVIVING;
  const damage = forecast(fight, foe, technique, target);
  const healing = Math.min(heals * target.stats.hp, target.stats.hp - target.hp);
  const score =
    (damage + healing) / foe.stats.power +
    dosesScore(technique, target) +
    Math.min(-shiftsKi, target.ki) * POINT_OF_KI +
    (damage >= target.hp ? FELLING : 0);
  if (technique.reach !== 'enemy') return score;

  return (
    score * LIKING[foe.character.temper ?? 'plain'](target) +
    (isGathering(target) ? INTERRUPTING : 0)
  );
}

function choose(fight: Fight, foe: Fighter, techniques: readonly Technique[]): Intent | null {
  let best: { intent: Intent; score: number } | null = null;
  for (const technique of techniques) {
    const targets = targetsOf(fight, foe, technique);
    const groups = isAimed(technique) ? targets.map((target) => [target]) : [targets];
    for (const group of groups) {
      const sum = group.reduce((total, each) => total + scoreOn(fight, foe, technique, each), 0);
      const score = sum * (1 + (fight.random?.spread(WHIM) ?? 0));
      if (best && score <= best.score) continue;
      best = { score, intent: { technique, targetId: group[0].id, wait: technique.windUp ?? 0 } };
    }
  }
  return best?.intent ?? null;
}

function isStale(fight: Fight, foe: Fighter, { technique, targetId }: Intent): boolean {
  const targets = targetsOf(fight, foe, technique);
  return isAimed(technique) ? !targets.includes(fight.fighters[targetId]) : targets.length === 0;
}

/** Gives an intent to each foe that lacks one. One whose target has gone is aimed at another. */
export function settleIntents(fight: Fight): void {
  if (fight.outcome) return;
  for (const foe of fight.fighters) {
    if (foe.side === 'party' || !isStanding(foe)) continue;
    const { intent } = foe;
    if (intent && isStale(fight, foe, intent)) {
      const again = isHostile(intent.technique) && choose(fight, foe, [intent.technique]);
      foe.intent = again ? { ...again, wait: intent.wait } : null;
    }
    // Nobody can know what a foe will decide next, so in a forecast it decides nothing.
    if (foe.intent || !fight.random) continue;
    const nextTurn = { ...foe, turn: foe.turn + 1 };
    const ready = foe.techniques.filter(
      (each) => !refusalOf(fight, nextTurn, each) && targetsOf(fight, foe, each).length > 0,
    );
    foe.intent = choose(fight, foe, ready);
  }
}
