import './camp.css';
import { useState } from 'preact/hooks';
import { ROSTER } from '../../../../../game/run/content/fighters/roster';
import { FLOORS } from '../../../../../game/run/descent/act';
import type { DescentProgress } from '../../../../../game/run/descent/progress/descent-section';
import { progressOf } from '../../../../../game/run/descent/progress/progress';
import { isUnlocked } from '../../../../../game/run/progress/unlocks';
import { useApp } from '../../../../ui/app';
import { useSecondTap } from '../../../../ui/use-second-tap';
import { Portrait } from '../../screens/widgets';
import { DescentScreen } from '../parts/descent-screen';
import { Heading } from '../parts/heading';
import { Campfire } from './campfire';
import { FighterCard } from './fighter-card';

function describeRecord({ runs, wins, deepest }: DescentProgress): string {
  if (runs === 0) return 'One life, and your wounds carry over.';
  const reach = deepest > FLOORS ? 'Deepest: the Organist' : `Deepest: floor ${deepest}`;
  return `Runs: ${runs} · Wins: ${wins} · ${reach}`;
}

interface CampProps {
  onBegin(fighterId: string): void;
  onExit(): void;
}

export function CampScreen({ onBegin, onExit }: CampProps) {
  const { save } = useApp().saves;
  const progress = progressOf(save);
  const unlocked = ROSTER.filter((fighter) => isUnlocked(save.profile, fighter));
  const locked = ROSTER.filter((fighter) => !unlocked.includes(fighter));
  const [chosenId, choose] = useState(progress.lastFighterId);
  const chosen = unlocked.find(({ id }) => id === chosenId) ?? unlocked[0] ?? ROSTER[0];
  const secondTap = useSecondTap();
  return (
    <DescentScreen name="descent/camp" class="descent-camp" onBack={onExit}>
      <Campfire chosen={chosen} others={unlocked.filter((fighter) => fighter !== chosen)} />
      <div class="camp-title">
        <Heading eyebrow="The last fire">Who goes down?</Heading>
        <p>{describeRecord(progress)}</p>
      </div>
      <FighterCard fighter={chosen} />
      <div class="camp-roster">
        {unlocked.map((fighter) => (
          <button
            key={fighter.id}
            type="button"
            aria-label={fighter.name}
            aria-describedby="camp-card"
            data-initial={fighter === chosen}
            onFocus={() => choose(fighter.id)}
            {...secondTap(() => onBegin(fighter.id))}
          >
            <Portrait fighter={fighter} />
          </button>
        ))}
        {locked
          .sort((a, b) => a.unlockLevel - b.unlockLevel)
          .map((fighter) => (
            <span key={fighter.id} class="locked">
              <Portrait fighter={fighter} />
              <small>{`LV ${fighter.unlockLevel}`}</small>
            </span>
          ))}
      </div>
      {/* Confirm on a portrait does the same, so this is only for a mouse or a finger. */}
      <button
        type="button"
        class="button camp-begin"
        tabIndex={-1}
        onClick={() => onBegin(chosen.id)}
      >
        Descend
      </button>
    </DescentScreen>
  );
}
