import './fight.css';
import './cards.css';
import { useState } from 'preact/hooks';
import type { Stage } from '../../../../game/journey/stage';
import { PauseDialog } from '../../../shell/pause-dialog';
import { useApp } from '../../../ui/app';
import { FloatingNumbers } from '../../../ui/fight/floating-numbers';
import { Viewfinder } from '../parts/viewfinder';
import { FieldHud } from './field-hud';
import { LogDialog } from './log-dialog';
import { Outcome, type OutcomeActions } from './outcome';
import { useStageFight } from './use-stage-fight';

export function FightScreen({ stage, ...actions }: OutcomeActions & { stage: Stage }) {
  const { session, scene, before, pause, isOver } = useStageFight(stage);
  const [isReading, setReading] = useState(false);
  const { playback, fight } = session;
  // The last to ask for the controls has them, so the HUD's menu must come after the fight itself.
  const hasBegun = useApp().play.value === session;
  // A fight that the rules have decided cannot be given up: all that is left is to see it end.
  const leave = () => {
    pause.end();
    if (fight.outcome) session.skip();
    else actions.onLeave();
  };
  return (
    <main class={isOver ? 'j-battle over' : 'j-battle'}>
      <Viewfinder
        actors={scene}
        speed={() => (playback.isRunning ? (session.playing.peek() ? playback.speed : 1) : 0)}
      />
      <FloatingNumbers world={scene.world} floated={scene.floated} />
      {isOver && (
        <Outcome isWon={fight.outcome === 'won'} stage={stage} before={before} {...actions} />
      )}
      {!isOver && hasBegun && (
        <FieldHud
          session={session}
          scene={scene}
          onLog={() => setReading(true)}
          onPause={pause.begin}
        />
      )}
      {isReading && <LogDialog lines={session.log.value} onClose={() => setReading(false)} />}
      {pause.cause && (
        <PauseDialog
          pause={pause}
          stakes={fight.outcome ? null : 'You lose this battle, and nothing else.'}
          leaveLabel="Skip to the end"
          onLeave={leave}
        />
      )}
    </main>
  );
}
