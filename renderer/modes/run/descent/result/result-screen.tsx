import './result.css';
import { useEffect, useState } from 'preact/hooks';
import { findFighter } from '../../../../../game/run/content/fighters/roster';
import type { PlaceOf } from '../../../../../game/run/descent/descent';
import { assistMarks } from '../../screens/assist-marks';
import { Portrait } from '../../screens/widgets';
import { Bubble } from '../parts/bubble';
import { DescentScreen } from '../parts/descent-screen';
import { Heading } from '../parts/heading';
import { RelicTray } from '../parts/relic-tray';
import type { DescentScreenProps } from '../parts/screen-props';
import { epitaphOf } from './epitaph';
import { LastScene } from './last-scene';
import { Trail } from './trail';

/** Presses that were meant for the battle must not sweep the result away unread. */
const HOLD_MILLISECONDS = 1200;

function Gain({ gain: { xp, shards, levels, unlocked } }: Pick<PlaceOf<'result'>, 'gain'>) {
  const fighters = unlocked.flatMap((id) => findFighter(id) ?? []);
  const counts = { XP: xp, Shards: shards, ...(levels > 0 && { LV: levels }) };
  return (
    <div class="result-gain">
      {Object.entries(counts).map(([name, count]) => (
        <p key={name}>
          <strong>{`+${count}`}</strong> {name}
        </p>
      ))}
      {fighters.length > 0 && (
        <p class="result-unlocked">
          {fighters.map((fighter) => (
            <Portrait key={fighter.id} fighter={fighter} />
          ))}
          {`Unlocked: ${fighters.map(({ name }) => name).join(', ')}`}
        </p>
      )}
    </div>
  );
}

interface ResultProps extends DescentScreenProps<'result'> {
  onAgain(): void;
  onCamp(): void;
}

export function ResultScreen({ descent, place, onAgain, onCamp, onExit }: ResultProps) {
  const [isHeld, setHeld] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setHeld(false), HOLD_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  const { eyebrow, title, cause, line } = epitaphOf(descent, place);
  return (
    <DescentScreen
      name="descent/result"
      class={`descent-result ending-${place.ending}`}
      onBack={onExit}
    >
      <LastScene fighterId={descent.fighterId} result={place} />
      {line && (
        <Bubble side="right" class="result-line">
          {line}
        </Bubble>
      )}
      <div class="result-words">
        <Heading eyebrow={eyebrow + assistMarks(descent.assists)}>{title}</Heading>
        <p class="result-cause">{cause}</p>
        <Trail descent={descent} />
        <RelicTray relics={descent.relics} />
        <Gain gain={place.gain} />
        <div class="result-choices">
          <button
            type="button"
            class="button"
            data-initial
            aria-disabled={isHeld}
            onClick={isHeld ? undefined : onAgain}
          >
            Descend again
          </button>
          <button type="button" class="button" onClick={onCamp}>
            To the camp
          </button>
        </div>
      </div>
    </DescentScreen>
  );
}
