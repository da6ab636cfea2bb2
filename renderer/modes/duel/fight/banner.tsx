import type { Fight } from '../../../../game/duel/fight';
import { Crescent } from '../parts/glyph';
import { isJustBegun } from './use-fight';

type Words = readonly [headline: string, above?: string];

function opening({ round, rounds, matchup, fighters: [, foe] }: Fight): Words {
  const { foes, roundsToWin, rule } = matchup;
  if (foes.length > 1) return [foe.kit.name, `Foe ${round + 1} of ${foes.length}`];
  const isLast = rounds.every((won) => won === roundsToWin - 1);
  return [isLast ? 'Last round' : `Round ${round + 1}`, rule?.name];
}

function verdict({ fighters: [player, foe] }: Fight): Words {
  if (player.hp > 0 && foe.hp > 0) return ['Out of time', 'The round is lost'];
  return player.hp > 0 ? ['Round won'] : ['Round lost'];
}

function wordsFor(fight: Fight): Words | null {
  if (fight.phase === 'intro') return opening(fight);
  if (fight.phase === 'aftermath') return fight.outcome && fight.clock > 0 ? null : verdict(fight);
  return isJustBegun(fight) ? ['Fight'] : null;
}

export function Banner({ fight, isReady }: { fight: Fight; isReady: boolean }) {
  const words = isReady ? wordsFor(fight) : ['One moment', 'Lighting the arena'];
  return (
    words && (
      <div key={words[0]} class="duel-banner" role="status">
        {words[1] && <p class="duel-eyebrow">{words[1]}</p>}
        <strong>{words[0]}</strong>
        <Crescent />
      </div>
    )
  );
}
