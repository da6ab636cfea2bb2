import './battle.css';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { BattleSetup } from '../../../game/run/battle-state';
import { recordDefeat, recordVictory, runOf } from '../../../game/run/progress';
import { UI_CUES } from '../../audio/ui-cues';
import { assistsInUse } from '../../platform/settings';
import { PauseDialog } from '../../shell/pause-dialog';
import { usePlay } from '../../shell/use-play';
import { type App, useApp } from '../../ui/app';
import { useScreenName } from '../../ui/screen';
import { TouchControls } from '../../ui/touch-controls';
import { RUN_ACTIONS, RUN_HELP } from '../controls';
import { giveFeedback } from '../sound/feedback';
import { BattleSession } from './battle-session';
import { Callout } from './callout';
import { EnemyCard, PlayerCard } from './cards';
import { Floaters } from './floaters';
import { Prompt } from './prompt';
import { useBattleScene } from './use-battle-scene';

/** The outcome is saved in the very tick that decides it. */
function followBattle(app: App, session: BattleSession) {
  const { setup } = session.battle;
  return session.events.on((event) => {
    if (event.kind === 'lost') app.saves.update(recordDefeat);
    if (event.kind === 'won') {
      const assists = assistsInUse(setup.assists, session.wasSlowed);
      app.saves.update((save) => recordVictory(save, setup, assists));
    }
    giveFeedback(app, event);
  });
}

interface BattleScreenProps {
  setup: BattleSetup;
  onContinue(): void;
  onExit(): void;
}

export function BattleScreen({ setup, onContinue, onExit }: BattleScreenProps) {
  const app = useApp();
  const cell = useRef<HTMLDivElement>(null);
  const session = useMemo(
    () => new BattleSession(setup, () => app.input.takeFrame()),
    [app, setup],
  );
  const outline = session.outline.value;
  const { battle } = session;
  const { kind } = battle.state.step;

  const onAction = (actionId: string) => {
    if (!session.isOver || (actionId !== 'act' && actionId !== 'pause')) return;
    app.mixer.play(UI_CUES.confirm);
    if (battle.state.step.kind === 'won') onContinue();
    else onExit();
  };
  const giveUp = () => {
    if (kind !== 'intro') app.saves.update(recordDefeat);
    onExit();
  };
  useScreenName('run/battle');
  useLayoutEffect(() => followBattle(app, session), [app, session]);
  useBattleScene(session, cell);
  const pause = usePlay(session, { actions: RUN_ACTIONS, isLive: !session.isDecided, onAction });
  const resume = () => {
    pause.value = null;
  };

  const wins = runOf(app.saves.save).streak.length;
  const stakes =
    wins > 0 ? `It counts as a defeat, and ends your streak of ${wins}.` : 'It counts as a defeat.';
  const hud = { session, outline };
  return (
    <main class="battle" data-step={kind} data-paused={pause.value !== null}>
      <div
        ref={cell}
        class="battle-cell"
        onPointerDown={({ pointerType }) => pointerType === 'mouse' && app.input.trigger('act')}
      >
        <Callout {...hud} />
        <Floaters session={session} />
      </div>
      <div class="dock">
        <PlayerCard {...hud} />
        <EnemyCard {...hud} />
        <Prompt {...hud} />
      </div>
      <TouchControls actions={RUN_HELP} />
      {pause.value && (
        <PauseDialog
          cause={pause.value}
          stakes={kind === 'intro' ? null : stakes}
          onResume={resume}
          onLeave={giveUp}
        />
      )}
    </main>
  );
}
