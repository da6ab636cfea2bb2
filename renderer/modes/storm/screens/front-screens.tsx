import { stormOf } from '../../../../game/storm/progress/progress';
import { tallyOf } from '../../../../game/storm/progress/storm-section';
import { useApp } from '../../../ui/app';
import { Screen } from '../../../ui/screen';
import { describeTally } from '../../../ui/tally';
import { ChoiceScreen } from './choice-screen';
import type { Plan } from './plan';

export function TitleScreen({ onBegin, onBack }: { onBegin(): void; onBack(): void }) {
  return (
    <Screen name="storm/title" class="storm storm-title" isQuick onBack={onBack}>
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
  const progress = stormOf(saves.save);
  const won = (mode: 'duel' | 'battle') => {
    const [wins, assisted] = tallyOf(progress, mode);
    return wins > 0 ? ` • Won ${describeTally(wins, assisted)}` : '';
  };
  const choices = [
    {
      label: 'Tutorial',
      hint: `One thing at a time${progress.isTutorialDone ? ' • Finished ✓' : '. You cannot lose'}`,
      onPick: onTutorial,
    },
    {
      label: 'One on one',
      hint: `Two rounds win${won('duel')}`,
      isInitial: progress.isTutorialDone,
      onPick: () => onPlan({ mode: 'duel', picks: [] }),
    },
    {
      label: 'Two players',
      hint: 'Two gamepads, or one and the keyboard',
      onPick: () => onPlan({ mode: 'duel', picks: [], sources: [input.source] }),
    },
    {
      label: 'Battle',
      hint: `Four a side, then a boss${won('battle')}`,
      onPick: () => onPlan({ mode: 'battle', picks: [] }),
    },
  ];
  return <ChoiceScreen name="mode" heading="Storm" choices={choices} onBack={onBack} />;
}
