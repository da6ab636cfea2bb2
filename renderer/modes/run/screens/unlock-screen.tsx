import './rewards.css';
import { useEffect } from 'preact/hooks';
import { FACTIONS } from '../../../../game/run/content/factions';
import type { Fighter } from '../../../../game/run/fighter';
import { markUnlockSeen } from '../../../../game/run/progress/progress';
import { ranksOf } from '../../../../game/run/rules/upgrades';
import { useApp } from '../../../ui/app';
import { Screen } from '../../../ui/screen';
import { RUN_CUES } from '../sound/cues';
import { Showcase } from './showcase';

export function UnlockScreen({ fighter }: { fighter: Fighter }) {
  const { saves, mixer } = useApp();
  const dismiss = () => saves.update((save) => markUnlockSeen(save, fighter.id));
  useEffect(() => mixer.play(RUN_CUES.unlock), [mixer]);
  return (
    <Screen name="run/unlocks" class="split keeps-figure" onBack={dismiss}>
      <section class="unlock" style={{ '--accent': fighter.accent }}>
        <p class="eyebrow">Level {fighter.unlockLevel} • New fighter unlocked</p>
        <h2>{fighter.name}</h2>
        <p>joins {FACTIONS[fighter.faction].name}.</p>
        <button type="button" class="button start" onClick={dismiss}>
          Continue
        </button>
      </section>
      <Showcase fighter={fighter} ranks={ranksOf(saves.save.profile, fighter.id)} clip="shift" />
    </Screen>
  );
}
