import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { assistsInUse } from '../../../../game/core/assists';
import type { BattleEvent } from '../../../../game/run/battle-events';
import { recordPatternsMet } from '../../../../game/run/progress/records';
import { toReplay } from '../../../../game/run/replay/replay';
import { isDecided, isOver } from '../../../../game/run/simulation/picture';
import { UI_CUES } from '../../../engine/audio/ui-cues';
import { PauseDialog } from '../../../shell/pause-dialog';
import { usePlay } from '../../../shell/use-play';
import { type App, useApp } from '../../../ui/app';
import { useControlLabels } from '../../../ui/help-line';
import { useScreenName } from '../../../ui/screen';
import { TouchControls } from '../../../ui/touch-controls';
import { RUN_ACTIONS, RUN_HELP } from '../input/controls';
import { BattleFrame } from './battle-frame';
import { BattleSession } from './battle-session';
import type { ControlNames, Occasion } from './occasion';
import { Prompt } from './prompt';
import { useGhost } from './use-ghost';
import { useShow } from './use-show';

function recordEvent(
  { saves }: App,
  session: BattleSession,
  occasion: Occasion,
  event: BattleEvent,
): void {
  const { battle } = session;
  const assists = assistsInUse(battle.setup.assists, session.wasSlowed);
  const met =
    event.kind === 'waveBegan'
      ? battle.state.wave.patterns.map((index) => battle.repertoire[index])
      : [];
  saves.update((save) => occasion.record(recordPatternsMet(save, met), event, battle, assists));
}

function keepReplay(
  { host, report }: App,
  { recording }: BattleSession,
  { title }: Occasion,
): void {
  const replay = toReplay(recording, {
    recordedAt: new Date().toISOString(),
    occasion: title,
  });
  if (replay) host.addReplay(JSON.stringify(replay)).catch(report);
}

function useControlNames(): ControlNames {
  const { input, prompts } = useApp();
  const focus =
    input.device.value === 'touch'
      ? 'Push the stick lightly'
      : `Hold ${prompts.action(RUN_ACTIONS, 'focus')}`;
  return { ...useControlLabels(RUN_HELP), focus };
}

export function BattleScreen({ occasion }: { occasion: Occasion }) {
  const app = useApp();
  const cell = useRef<HTMLDivElement>(null);
  const session = useMemo(
    () => new BattleSession(occasion.setup, () => app.input.takeFrame()),
    [app, occasion],
  );
  const { show } = session;
  const picture = show.hud.value;
  const hasEnded = isOver(picture);
  const stakes = ((picture.step !== 'intro' || occasion.isUnderWay) && occasion.stakes) || null;

  const onAction = (actionId: string) => {
    if (!isOver(show.picture) || (actionId !== 'act' && actionId !== 'pause')) return;
    app.mixer.play(UI_CUES.confirm);
    occasion.onEnd(session.battle);
  };
  const leave = () => {
    if (stakes) recordEvent(app, session, occasion, { kind: 'lost' });
    if (occasion.setup.drill?.imported && picture.step !== 'intro')
      keepReplay(app, session, occasion);
    occasion.onLeave();
  };
  useScreenName('run/battle');
  useLayoutEffect(
    () => show.events.on((event) => recordEvent(app, session, occasion, event)),
    [app, session],
  );
  useLayoutEffect(() => {
    if (hasEnded) keepReplay(app, session, occasion);
  }, [app, session, hasEnded]);
  const ghostReport = useGhost(occasion, useShow(show, cell), picture.step === 'intro');
  const pause = usePlay(session, {
    actions: RUN_ACTIONS,
    isLive: !isDecided(picture),
    speed: occasion.speed,
    onAction,
  });
  const controls = useControlNames();

  return (
    <BattleFrame
      show={show}
      cell={cell}
      title={occasion.title}
      spoils={occasion.spoils}
      isPaused={pause.cause !== null}
      onClick={() => app.input.trigger('act')}
      prompt={
        <Prompt
          show={show}
          wayOn={occasion.wayOn}
          isDrill={occasion.setup.drill !== undefined}
          advice={occasion.coach?.(picture, controls) ?? ghostReport}
        />
      }
    >
      <TouchControls actions={RUN_HELP} />
      {pause.cause && <PauseDialog pause={pause} stakes={stakes} onLeave={leave} />}
    </BattleFrame>
  );
}
