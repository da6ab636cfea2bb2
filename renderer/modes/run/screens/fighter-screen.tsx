import { assistMarks } from './assist-marks';
import './fighter.css';
import { useState } from 'preact/hooks';
import type { Profile } from '../../../../game/profile/profile';
import { FACTIONS } from '../../../../game/run/content/factions';
import {
  defaultDifficulty,
  highestDifficulty,
  type Rewards,
} from '../../../../game/run/difficulty';
import { describeSpecial, type FactionId, type Fighter } from '../../../../game/run/fighter';
import { lowestDifficulty, rewardsAhead } from '../../../../game/run/progress/matchmaking';
import { runOf } from '../../../../game/run/progress/progress';
import { fightersOf, nextUnlock, unlockedFighters } from '../../../../game/run/progress/unlocks';
import { ranksOf, upgradeCount, upgradedStats } from '../../../../game/run/rules/upgrades';
import { UI_CUES } from '../../../engine/audio/cues/ui-cues';
import { useApp } from '../../../ui/app';
import { Dot } from '../../../ui/icon';
import { Screen } from '../../../ui/screen';
import { Stepper } from '../../../ui/stepper';
import { FACTION_COLOURS } from '../scene/layout';
import { Showcase } from './showcase';
import { Portrait, StatList } from './widgets';

interface RowProps {
  fighter: Fighter;
  profile: Profile;
  isCurrent: boolean;
  onFocus(): void;
  onClick(): void;
}

function FighterRow({ fighter, profile, isCurrent, ...handlers }: RowProps) {
  const ranks = ranksOf(profile, fighter.id);
  return (
    <button
      type="button"
      class="fighter-row panel selectable"
      data-initial={isCurrent}
      style={{ '--accent': fighter.accent }}
      {...handlers}
    >
      <Portrait fighter={fighter} />
      <strong>{fighter.name}</strong> <StatList stats={upgradedStats(fighter.stats, ranks)} />
      <span class="tagline">{fighter.tagline}</span>{' '}
      <span class="special">{describeSpecial(fighter.special, ranks.special)}</span>
    </button>
  );
}

interface DifficultyBarProps {
  difficulty: number;
  lowest: number;
  rewards: Rewards;
  onStep(step: number): void;
}

function DifficultyBar({
  difficulty,
  lowest,
  rewards: { xp, shards },
  onStep,
}: DifficultyBarProps) {
  const { save } = useApp().saves;
  const best = runOf(save).bestStreaks[difficulty];
  return (
    <div class="difficulty panel" aria-live="polite">
      <Stepper
        label="difficulty"
        canLower={difficulty > lowest}
        canRaise={difficulty < highestDifficulty(save.profile.level)}
        onStep={onStep}
      >
        <strong>Difficulty {difficulty}</strong>
      </Stepper>
      <p>
        <span>
          <b>{xp}</b> XP, <b>{shards}</b> Shards
        </span>
        <Dot />
        <span>
          Best streak <b>{best?.wins ?? 0}</b>
          {assistMarks(best?.assists)}
        </span>
      </p>
    </div>
  );
}

interface FighterScreenProps {
  faction: FactionId;
  /** Who is to be fought, if that is already settled. */
  enemy?: Fighter;
  onStart(fighter: Fighter, difficulty: number): void;
  onBack(): void;
}

export function FighterScreen({ faction, enemy, onStart, onBack }: FighterScreenProps) {
  const { saves, mixer } = useApp();
  const { profile } = saves.save;
  const fighters = unlockedFighters(profile, faction);
  const [current, setCurrent] = useState(
    fighters.find(({ id }) => id === runOf(saves.save).lastFighterId) ?? fighters[0],
  );
  /** Until the player sets one, each fighter has its own default. */
  const [chosen, setChosen] = useState<number | null>(null);
  const lowest = lowestDifficulty(enemy);
  const difficultyFor = ({ id }: Fighter) =>
    Math.max(
      lowest,
      chosen ?? defaultDifficulty(profile.level, upgradeCount(ranksOf(profile, id))),
    );
  const stepDifficulty = (step: number) => {
    const wanted = difficultyFor(current) + step;
    const isAllowed = wanted >= lowest && wanted <= highestDifficulty(profile.level);
    mixer.play(isAllowed ? UI_CUES.move : UI_CUES.refuse);
    if (isAllowed) setChosen(wanted);
  };
  const difficulty = difficultyFor(current);
  const rewards = rewardsAhead(saves.save, { fighter: current, difficulty, enemy });
  const next = nextUnlock(profile, faction);
  const { name } = FACTIONS[faction];

  return (
    <Screen name="run/fighter" class="split" isQuick onBack={onBack} onSideways={stepDifficulty}>
      <section class="roster" style={{ '--select': FACTION_COLOURS[faction].bullets }}>
        <header>
          <h2 class="heading">Choose your fighter</h2>
          <p class="eyebrow">
            <b>{name}</b> {fighters.length} / {fightersOf(faction).length}
          </p>
        </header>
        <div class="fighter-list" data-list>
          {fighters.map((fighter) => (
            <FighterRow
              key={fighter.id}
              fighter={fighter}
              profile={profile}
              isCurrent={fighter === current}
              onFocus={() => setCurrent(fighter)}
              onClick={() => onStart(fighter, difficultyFor(fighter))}
            />
          ))}
        </div>
        <p class="next-unlock">
          {next
            ? `Next fighter unlocks at level ${next.unlockLevel}.`
            : `Every ${name} fighter is unlocked.`}
        </p>
        <DifficultyBar
          difficulty={difficulty}
          lowest={lowest}
          rewards={rewards}
          onStep={stepDifficulty}
        />
      </section>
      <Showcase fighter={current} ranks={ranksOf(profile, current.id)} />
    </Screen>
  );
}
