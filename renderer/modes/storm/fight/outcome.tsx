import { useRef } from 'preact/hooks';
import type { Save } from '../../../../game/profile/save';
import type { Fight } from '../../../../game/storm/fight';
import { isCastleWon } from '../../../../game/storm/progress/progress';
import { useApp } from '../../../ui/app';
import { useScreenName } from '../../../ui/screen';
import { useMenu } from '../../../ui/use-menu';
import { eyebrowOf, headline, isWonByPerson, TURNING_POINT } from './wording';

interface OutcomeProps {
  fight: Fight;
  /** The save as the fight began, and what winning it pays. */
  before: Save;
  shards: number;
  onAgain(): void;
  onLeave(): void;
}

export function Outcome({ fight, before, shards, onAgain, onLeave }: OutcomeProps) {
  const { saves, openSettings } = useApp();
  const root = useRef<HTMLElement>(null);
  const isWon = isWonByPerson(fight);
  // Sides change with that first win, so the same teams cannot meet again.
  const isTurningPoint = isCastleWon(saves.save) && !isCastleWon(before);
  useScreenName('storm/outcome');
  useMenu(root, { onBack: onLeave, onSettings: openSettings });
  return (
    <section ref={root} class="storm-outcome" aria-live="polite">
      <p class="eyebrow">{eyebrowOf(fight)}</p>
      <h2>{headline(fight)}</h2>
      {isWon && shards > 0 && <p>+{shards} Shards</p>}
      {isTurningPoint && <p>{TURNING_POINT[fight.setup.team]}</p>}
      <div>
        <button type="button" class="button" data-initial={isWon} onClick={onLeave}>
          Continue
        </button>
        {!isTurningPoint && (
          <button type="button" class="button" data-initial={!isWon} onClick={onAgain}>
            {isWon ? 'Play again' : 'Try again'}
          </button>
        )}
      </div>
    </section>
  );
}
