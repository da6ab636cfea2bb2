import { faBookOpen } from '@fortawesome/free-solid-svg-icons/faBookOpen';
import { faLock } from '@fortawesome/free-solid-svg-icons/faLock';
import { faPlay } from '@fortawesome/free-solid-svg-icons/faPlay';
import { useState } from 'preact/hooks';
import { SAGAS, STAGES, sagaOf } from '../../../../game/journey/content/story/sagas';
import { isOpen } from '../../../../game/journey/progress/campaign';
import { levelOf } from '../../../../game/journey/progress/fight-setup';
import type { Progress } from '../../../../game/journey/progress/journey-section';
import { isBossStage, rewardFor } from '../../../../game/journey/progress/rewards';
import type { Stage } from '../../../../game/journey/stage';
import { Icon } from '../../../ui/icon';
import { Shortcut } from '../../../ui/shortcut';
import { landOf } from '../lands/backdrop';
import { useProgress } from '../parts/use-progress';
import { Sitting } from '../parts/viewfinder';
import { Choice } from './choice';
import { Radar } from './radar';

function Briefing({ progress, stage }: { progress: Progress; stage: Stage }) {
  const { coin, xp, shards } = rewardFor(progress, stage);
  const names = [...new Set(stage.foes.map(({ name }) => name))];
  return (
    <>
      <h2>{stage.name}</h2>
      <p>{stage.hint}</p>
      {isBossStage(stage) ? (
        <p class="j-advice">{stage.foes[0].about}</p>
      ) : (
        <p class="j-quiet">{names.join(' · ')}</p>
      )}
      <p class="j-quiet">
        Pays {coin} Coin, {xp} XP{shards > 0 && `, ${shards} Shards`}
      </p>
    </>
  );
}

interface MapTabProps {
  /** The stage that it opens on, and the furthest that is open. */
  first: Stage;
  next: Stage;
  onStart(stage: Stage): void;
  onIntro(): void;
}

export function MapTab({ first, next, onStart, onIntro }: MapTabProps) {
  const { progress } = useProgress();
  const [stage, choose] = useState(first);
  const saga = sagaOf(stage);
  const isStartable = isOpen(progress, stage);
  const start = () => isStartable && onStart(stage);
  return (
    <>
      <div class="j-dial">
        <div class="j-choices" role="listbox" aria-label="Sagas">
          {SAGAS.map((each) => (
            <Choice
              key={each.id}
              isChosen={each === saga}
              onChoose={() => choose(each === sagaOf(next) ? next : each.stages[0])}
            >
              {!isOpen(progress, each.stages[0]) && <Icon of={faLock} />} {each.name}
            </Choice>
          ))}
        </div>
        <div class="j-scope">
          <Radar progress={progress} saga={saga} chosen={stage} onChoose={choose} onStart={start} />
        </div>
      </div>
      <Sitting
        land={isStartable ? landOf(stage) : landOf(next)}
        left={isStartable ? stage.foes.map(({ id }) => id) : []}
      >
        {!isStartable && <p class="j-static">No signal</p>}
      </Sitting>
      <section class="j-panel j-details">
        <div class="j-facts" data-scrolls aria-live="polite">
          <p class="eyebrow">
            {saga.land} · Stage {levelOf(stage)}
          </p>
          {isStartable ? (
            <Briefing progress={progress} stage={stage} />
          ) : (
            <>
              <h2>Out of range</h2>
              <p>Win stage {STAGES.indexOf(stage)} first.</p>
            </>
          )}
        </div>
        <div class="j-actions">
          {/* Keys and pads confirm on the blip, for the way here would pass through other blips. */}
          <button
            type="button"
            class="j-button go"
            tabIndex={-1}
            aria-disabled={!isStartable}
            onClick={start}
          >
            <Icon of={faPlay} /> Set out <Shortcut action="confirm" />
          </button>
          {stage === STAGES[0] && (
            <button type="button" class="j-button small" onClick={onIntro}>
              <Icon of={faBookOpen} /> Prologue
            </button>
          )}
        </div>
      </section>
    </>
  );
}
