import './fight.css';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type InputRun, logInput } from '../../../../game/core/input-log';
import type { FightSetup } from '../../../../game/duel/fight';
import { createFight } from '../../../../game/duel/simulation/create-fight';
import { stepFight } from '../../../../game/duel/simulation/step-fight';
import { PauseDialog } from '../../../shell/pause-dialog';
import { useApp } from '../../../ui/app';
import { useLatest } from '../../../ui/hooks';
import { useScreenName } from '../../../ui/screen';
import type { Ending } from '../client/outbox';
import { Banner } from './banner';
import { ControlsLine } from './controls-line';
import { FightSession } from './fight-session';
import { Clock, Hud } from './hud';
import { useFight } from './use-fight';

interface FightScreenProps {
  setup: FightSetup;
  playerName: string;
  /** Called on the deciding blow, so that the result is on its way while the last fall plays. */
  onEnd(ending: Ending): void;
  /** Shown once the fight is over. */
  children: ComponentChildren;
}

export function FightScreen({ setup, playerName, onEnd, children }: FightScreenProps) {
  const { input, settings } = useApp();
  const latestOnEnd = useLatest(onEnd);
  const [isConceded, setConceded] = useState(false);
  const { session, log } = useMemo(() => {
    const fight = createFight(setup);
    const log = { inputs: [] as InputRun[], wasSlowed: false };
    const session = new FightSession(
      fight,
      () => input.takeFrame(),
      (frame) => {
        if (fight.outcome) return stepFight(fight, frame);
        logInput(log.inputs, frame);
        log.wasSlowed ||= settings.value.gameSpeed < 100;
        const events = stepFight(fight, frame);
        if (fight.outcome) latestOnEnd.current({ ...log, isConceded: false });
        return events;
      },
    );
    return { session, log };
  }, [setup]);
  const { fight } = session;
  const isLive = !fight.outcome && !isConceded;
  const isOver = fight.phase === 'over' || isConceded;
  const { pause, isReady } = useFight(session, { isLive });
  const concede = () => {
    session.playback.held = true;
    setConceded(true);
    pause.end();
    onEnd({ ...log, isConceded: true });
  };

  useScreenName('duel/bout');
  return (
    <main class="duel-bout">
      <Hud session={session} playerName={playerName}>
        <Clock fight={fight} />
      </Hud>
      <div class="duel-bout-middle">{!isOver && <Banner fight={fight} isReady={isReady} />}</div>
      {isOver ? children : <ControlsLine fight={fight} />}
      {pause.cause && (
        <PauseDialog
          pause={pause}
          stakes="Leaving now counts as a loss on your record."
          onLeave={concede}
        />
      )}
    </main>
  );
}
