import { useRef } from 'preact/hooks';
import type { Save } from '../../../game/profile/save';
import { MAPS } from '../../../game/storm/content/maps';
import { rivalOf } from '../../../game/storm/fighter';
import type { Match } from '../../../game/storm/match';
import { isCastleWon } from '../../../game/storm/progress';
import { useApp } from '../../ui/app';
import { useScreenName } from '../../ui/screen';
import { useMenu } from '../../ui/use-menu';

interface OutcomeProps {
  match: Match;
  /** The save as the match began, and what winning it pays. */
  before: Save;
  shards: number;
  onAgain(): void;
  onLeave(): void;
}

function headline({ setup, winner, fighters }: Match): string {
  const isWon = winner === setup.team;
  const boss = fighters.find(({ rank }) => rank === 'boss');
  if (setup.foes.some(({ seat }) => seat !== null)) return `Player ${isWon ? 1 : 2} wins`;
  if (setup.mode === 'tutorial') return 'You are ready';
  if (!isWon) return 'Defeat';
  return boss ? `${boss.kit.name} falls` : 'Victory';
}

function occasionOf({ setup: { mode, map, team }, score }: Match): string {
  if (mode === 'tutorial') return 'Tutorial';
  const rounds = mode === 'duel' ? ` · Rounds ${score[team]}–${score[rivalOf(team)]}` : '';
  return MAPS[map].name + rounds;
}

export function Outcome({ match, before, shards, onAgain, onLeave }: OutcomeProps) {
  const { saves, openSettings } = useApp();
  const root = useRef<HTMLElement>(null);
  const isWon = match.winner === match.setup.team;
  // Sides change with that first win, so the same teams cannot meet again.
  const isTurningPoint = isCastleWon(saves.save) && !isCastleWon(before);
  useScreenName('storm/outcome');
  useMenu(root, { onBack: onLeave, onSettings: openSettings });
  return (
    <section ref={root} class="storm-outcome" aria-live="polite">
      <p class="eyebrow">{occasionOf(match)}</p>
      <h2>{headline(match)}</h2>
      {isWon && shards > 0 && <p>+{shards} Shards</p>}
      {isTurningPoint && <p>Gull Island is open, and Isamu will fight beside you.</p>}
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
