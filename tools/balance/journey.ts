import { NO_ASSISTS } from '../../game/core/assists';
import { type Player, playOut } from '../../game/journey/bots/play-out';
import { bestChoice, plainAttack } from '../../game/journey/bots/tactician';
import { progressOf } from '../../game/journey/progress/campaign';
import { levelOf, setupFor } from '../../game/journey/progress/fight-setup';
import { isBossStage } from '../../game/journey/progress/rewards';
import { createFight } from '../../game/journey/rules/create-fight';
import { xpToLeave } from '../../game/journey/rules/levels';
import type { Technique } from '../../game/journey/technique';
import { type Measurement, median } from '../support/report';
import { type Fought, playCampaign, sensible } from './journey-campaign';

const SEEDS = 100;
const EXTRA_LEVELS = 5;

export const attacker: Player = (fight, fighter) =>
  plainAttack(fight, fighter) ?? sensible(fight, fighter);

/** For each skill, the turns on which its owner knew it, and those on which it scored best. */
class Tally {
  readonly counts = new Map<Technique, { known: number; best: number }>();

  readonly player: Player = (fight, fighter) => {
    const { command, technique } = bestChoice(fight, fighter, true);
    if (technique.kind === 'transform') return command;
    for (const skill of fighter.techniques.filter(({ kind }) => kind === 'skill')) {
      const { known, best } = this.counts.get(skill) ?? { known: 0, best: 0 };
      this.counts.set(skill, { known: known + 1, best: best + Number(skill === technique) });
    }
    return command;
  };

  shares(): { name: string; share: number }[] {
    return [...this.counts]
      .map(([{ name }, { known, best }]) => ({ name, share: (100 * best) / known }))
      .sort((a, b) => b.share - a.share);
  }
}

/** The same party, on the same stage, with nothing but Attack. */
function attackerWins({ stage, save }: Fought, seed: number, extraLevels: number): boolean {
  const progress = progressOf(save);
  const extra = Array.from({ length: extraLevels }, (_, level) =>
    xpToLeave(levelOf(stage) + level),
  );
  const xp = extra.reduce((sum, each) => sum + each, progress.xp);
  const fight = createFight(setupFor({ ...progress, xp }, stage, seed, NO_ASSISTS));
  return playOut(fight, attacker).outcome === 'won';
}

function secondsFor(seed: number): number {
  const start = performance.now();
  playCampaign(seed);
  return (performance.now() - start) / 1000;
}

export function measureJourney(): Measurement[] {
  const tally = new Tally();
  const campaigns = Array.from({ length: SEEDS }, (_, seed) =>
    playCampaign(seed + 1, tally.player),
  );
  const fought = campaigns.flatMap((campaign) => campaign.fought);
  const bosses = fought.filter(({ stage, fight }) => isBossStage(stage) && fight.outcome === 'won');
  const shares = tally.shares();
  const describe = ({ name, share }: (typeof shares)[number]) => `${name} ${share.toFixed(1)}`;
  const turnsOf = ({ fought: battles }: (typeof campaigns)[number]) =>
    battles
      .flatMap(({ fight }) => fight.fighters)
      .reduce((sum, { side, turn }) => sum + (side === 'party' ? turn : 0), 0);
  return [
    {
      name: 'Journeys finished, with no stage replayed more than twice, %',
      value: (100 * campaigns.filter(({ isFinished }) => isFinished).length) / SEEDS,
      atLeast: 90,
      detail: `${fought.filter(({ fight }) => fight.outcome !== 'won').length} of ${fought.length} battles lost`,
    },
    ...[0, EXTRA_LEVELS].map((extra) => ({
      name: `Bosses beaten by Attack alone, ${extra} levels ahead`,
      value: bosses.filter((each, seed) => attackerWins(each, seed, extra)).length,
      atMost: 0,
      detail: `of ${bosses.length}`,
    })),
    {
      name: 'The most that a skill is best, % of its owner’s turns',
      value: shares[0].share,
      atMost: 40,
      detail: `${shares.slice(0, 3).map(describe).join(', ')} … ${shares.slice(-3).map(describe).join(', ')}`,
    },
    { name: 'The party’s turns in a journey', value: median(campaigns.map(turnsOf)) },
    {
      name: 'Seconds to simulate a journey, slowest of 5',
      value: Math.max(...[1, 2, 3, 4, 5].map(secondsFor)),
      atMost: 1,
    },
  ];
}
