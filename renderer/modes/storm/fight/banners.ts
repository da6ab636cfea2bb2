import { MAPS } from '../../../../game/storm/content/maps';
import type { Fight } from '../../../../game/storm/fight';
import { BOSS_ROUND } from '../../../../game/storm/rulesets/battle';
import type { BannerWords } from '../../../ui/fight/banner';
import { isJustBegun } from '../../../ui/fight/banner';

function announcement({ setup, round, fighters }: Fight): BannerWords {
  const place = MAPS[setup.map].name;
  const boss = fighters.find(({ rank }) => rank === 'boss');
  if (setup.mode === 'duel') return [`Round ${round + 1}`, place];
  if (boss) return [boss.kit.name, boss.kit.epithet, boss.kit.description];
  return round === 0
    ? ['Four against four', place]
    : [round === BOSS_ROUND - 1 ? 'The last wave' : 'More are coming'];
}

export function bannerFor(fight: Fight): BannerWords | null {
  const { setup, phase, fighters, winner } = fight;
  if (setup.mode === 'tutorial') return phase === 'lull' ? ['Good'] : null;
  if (phase === 'intro') return announcement(fight);
  if (isJustBegun(fight)) return ['Fight'];
  if (phase !== 'lull') return null;
  const victor = fighters.find(({ team }) => team === winner);
  return setup.mode === 'duel' && victor ? [victor.kit.name, 'The round goes to'] : ['Breathe'];
}
