import './journey.css';
import { useState } from 'preact/hooks';
import { INTRO } from '../../../game/journey/content/story/intro';
import { STAGES } from '../../../game/journey/content/story/sagas';
import type { Stage } from '../../../game/journey/stage';
import { useRealmView, WarmedUp } from '../../shell/realm-view';
import { CampaignFlow } from './campaign-flow';
import { Tracker } from './hub/tracker';
import { useProgress } from './parts/use-progress';
import { WorldContext } from './parts/viewfinder';
import { World } from './scene/world';
import { StoryScreen } from './story/story-screen';

export function Root({ onExit }: { onExit(): void }) {
  const world = useRealmView(() => new World());
  const { progress, store } = useProgress();
  const [stage, setStage] = useState(STAGES.find(({ id }) => id === progress.untold) ?? null);
  /** Where the map opens, if not on the newest stage. */
  const [lastTried, setLastTried] = useState<Stage | null>(null);
  const toMap = (at: Stage | null) => {
    setLastTried(at);
    setStage(null);
  };
  const [isRereading, setRereading] = useState(false);
  const endIntro = () => {
    setRereading(false);
    store({ ...progress, isIntroSeen: true });
  };

  function screen() {
    if (stage)
      return (
        <CampaignFlow stage={stage} onTold={() => toMap(null)} onReturn={() => toMap(stage)} />
      );
    if (progress.isIntroSeen && !isRereading)
      return (
        <Tracker
          lastTried={lastTried}
          onStart={setStage}
          onIntro={() => setRereading(true)}
          onExit={onExit}
        />
      );
    const onBack = isRereading ? endIntro : onExit;
    return (
      <StoryScreen
        name="intro"
        title="Wait"
        land="home"
        lines={INTRO}
        onEnd={endIntro}
        onBack={onBack}
      />
    );
  }
  return (
    <WorldContext.Provider value={world}>
      <WarmedUp world={world}>
        <div class="journey">{screen()}</div>
      </WarmedUp>
    </WorldContext.Provider>
  );
}
