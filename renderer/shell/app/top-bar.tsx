import { xpToNextLevel } from '../../../game/profile/profile';
import { useApp } from '../../ui/app';
import { Dot, Emblem, Wordmark } from '../../ui/icon';

export function TopBar() {
  const { level, xp, shards } = useApp().saves.save.profile;
  const needed = xpToNextLevel(level);
  return (
    <header class="top-bar">
      <h1>
        <Emblem />
        <Wordmark />
      </h1>
      <p class="profile panel" style={{ '--xp': Math.min(1, xp / needed) }}>
        LV <b>{level}</b>
        <Dot />
        XP <b>{`${xp}/${needed}`}</b>
        <Dot />
        Shards <b>{shards}</b>
      </p>
    </header>
  );
}
