import { stormOf } from '../../../game/storm/progress';
import { useApp } from '../../ui/app';
import { Screen } from '../../ui/screen';
import { ChoiceScreen } from './choice-screen';
import type { Plan } from './plan';

export function TitleScreen({ onBegin, onBack }: { onBegin(): void; onBack(): void }) {
  return (
    <Screen name="storm/title" class="storm storm-title" onBack={onBack}>
      <h2>Storm</h2>
      <p>The blossom does not mind who falls.</p>
      <button type="button" class="button start" onClick={onBegin}>
        Begin
      </button>
    </Screen>
  );
}

interface ModeScreenProps {
  onTutorial(): void;
  onPlan(plan: Plan): void;
  onBack(): void;
}

export function ModeScreen({ onTutorial, onPlan, onBack }: ModeScreenProps) {
  const { input, saves } = useApp();
  const { isTutorialDone, duelsWon, battlesWon } = stormOf(saves.save);
  const won = (count: number) => (count > 0 ? ` • ${count} won` : '');
  const battles = Object.values(battlesWon).reduce((sum, count) => sum + count, 0);
  const choices = [
    { label: 'Tutorial', hint: 'One thing at a time. You cannot lose', onPick: onTutorial },
    {
      label: 'One on one',
      hint: `Two rounds win${won(duelsWon)}`,
      isInitial: isTutorialDone,
      onPick: () => onPlan({ mode: 'duel', picks: [] }),
    },
    {
      label: 'Two players',
      hint: 'Two gamepads, or one and the keyboard',
      onPick: () => onPlan({ mode: 'duel', picks: [], sources: [input.source] }),
    },
    {
      label: 'Battle',
      hint: `Four against four, waves, and a boss${won(battles)}`,
      onPick: () => onPlan({ mode: 'battle', picks: [] }),
    },
  ];
  return <ChoiceScreen name="mode" heading="Storm" choices={choices} onBack={onBack} />;
}
