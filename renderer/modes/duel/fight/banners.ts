import type { Fight } from '../../../../game/duel/fight';
import type { BannerWords } from '../../../ui/fight/banner';
import { isJustBegun } from '../../../ui/fight/banner';

function opening({ round, rounds, matchup, fighters: [, foe] }: Fight): BannerWords {
  const { foes, roundsToWin, rule } = matchup;
  if (foes.length > 1) return [foe.kit.name, `Foe ${round + 1} of ${foes.length}`];
  const isLast = rounds.every((won) => won === roundsToWin - 1);
  return [isLast ? 'Last round' : `Round ${round + 1}`, rule?.name];
}

function verdict({ fighters: [player, foe] }: Fight): BannerWords {
  if (player.hp > 0 && foe.hp > 0) return ['Out of time', 'The round is lost'];
  return player.hp > 0 ? ['Round won'] : ['Round lost'];
}

export function bannerFor(fight: Fight): BannerWords | null {
  if (fight.phase === 'intro') return opening(fight);
  if (fight.phase === 'aftermath') return fight.outcome && fight.clock > 0 ? null : verdict(fight);
  return isJustBegun(fight) ? ['Fight'] : null;
}
