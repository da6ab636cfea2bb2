import { MAPS } from '../../../../game/storm/content/maps';
import type { Fight } from '../../../../game/storm/fight';
import { BOSS_ROUND } from '../../../../game/storm/rulesets/battle';
import { isJustBegun } from './use-fight';

type Words = readonly [headline: string, above?: string, below?: string];

function announcement({ setup, round, fighters }: Fight): Words {
  const place = MAPS[setup.map].name;
  const boss = fighters.find(({ rank }) => rank === 'boss');
  if (setup.mode === 'duel') return [`Round ${round + 1}`, place];
  if (boss) return [boss.kit.name, boss.kit.epithet, boss.kit.description];
  return round === 0
    ? ['Four against four', place]
    : [round === BOSS_ROUND - 1 ? 'The last wave' : 'More are coming'];
}

function wordsFor(fight: Fight): Words | null {
  const { setup, phase, fighters, winner } = fight;
  if (setup.mode === 'tutorial') return phase === 'lull' ? ['Good'] : null;
  if (phase === 'intro') return announcement(fight);
  if (isJustBegun(fight)) return ['Fight'];
  if (phase !== 'lull') return null;
  const victor = fighters.find(({ team }) => team === winner);
  return setup.mode === 'duel' && victor ? [victor.kit.name, 'The round goes to'] : ['Breathe'];
}

export function Banner({ fight }: { fight: Fight }) {
  const words = wordsFor(fight);
  return (
    words && (
      <div key={words[0]} class="storm-banner" role="status">
        {words[1] && <p class="eyebrow">{words[1]}</p>}
        <strong>{words[0]}</strong>
        {words[2] && <p>{words[2]}</p>}
      </div>
    )
  );
}
