import { useLayoutEffect, useState } from 'preact/hooks';
import type { Kit } from '../../../../game/storm/kit';
import { isUnlocked } from '../../../../game/storm/progress/progress';
import { useApp } from '../../../ui/app';
import { ChoiceScreen } from './choice-screen';
import type { Setting } from './diorama';
import { FighterCard } from './fighter-card';

interface FighterScreenProps {
  heading: string;
  roster: readonly Kit[];
  /** Already in the fight. */
  taken: readonly Kit[];
  onShow(roster: Setting['roster']): void;
  onPick(kit: Kit): void;
  onBack(): void;
}

export function FighterScreen({
  heading,
  roster,
  taken,
  onShow,
  onPick,
  onBack,
}: FighterScreenProps) {
  const { input, saves } = useApp();
  const { save } = saves;
  const isFree = (kit: Kit) => isUnlocked(save, kit) && !taken.includes(kit);
  const first = roster.find(isFree) ?? roster[0];
  const [shown, show] = useState(first);
  useLayoutEffect(() => {
    onShow(
      roster.map((kit) => ({
        kit,
        isMarked: kit === shown,
        state: !isUnlocked(save, kit) ? 'locked' : kit === shown ? 'chosen' : 'waiting',
      })),
    );
  }, [shown]);
  const choices = roster.map((kit) => ({
    label: isUnlocked(save, kit) ? `${kit.name}${taken.includes(kit) ? ' ✓' : ''}` : '???',
    isLocked: !isFree(kit),
    isInitial: kit === first,
    onFocus: () => show(kit),
    onPick: () => onPick(kit),
  }));
  return (
    <ChoiceScreen
      name="fighter"
      heading={heading}
      choices={choices}
      isRow
      isPreviewed
      onBack={onBack}
    >
      {input.device.value === 'touch' && (
        <p class="storm-hint">Tap a name to look, and again to pick.</p>
      )}
      {isUnlocked(save, shown) ? (
        <FighterCard kit={shown} roster={roster} />
      ) : (
        <p class="storm-note panel" aria-live="polite">
          <strong>A stranger</strong>
          Win the battle for Castle Akagi to meet him.
        </p>
      )}
    </ChoiceScreen>
  );
}
