import '../parts/descent.css';
import './battle.css';
import type { TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BattleStep } from '../../../../../game/run/descent/battle';
import { actOf } from '../../../../../game/run/descent/content/acts';
import { giveUp } from '../../../../../game/run/descent/progress/travel';
import { UI_CUES } from '../../../../engine/audio/cues/ui-cues';
import { PauseDialog } from '../../../../shell/pause-dialog';
import { useFight } from '../../../../shell/use-fight';
import { useApp } from '../../../../ui/app';
import { TouchControls } from '../../../../ui/fight/touch-controls';
import { useScreenName } from '../../../../ui/screen';
import { RUN_ACTIONS, RUN_HELP } from '../../input/controls';
import { useFraming } from '../../scene/use-framing';
import { Bubble } from '../parts/bubble';
import type { DescentScreenProps } from '../parts/screen-props';
import { BATTLE_BOUNDS } from '../scene/layout';
import { AllySpeech } from './ally-speech';
import { Announcement } from './announcement';
import { Aside } from './aside';
import { CountIn } from './count-in';
import { FoeBar } from './foe-bar';
import { LiveRelics, RelicList } from './live-relics';
import { usePopUps } from './pop-ups';
import { isDecided, isOver } from './standing';
import { preloadWindows, Turn } from './turn';
import { useBattle } from './use-battle';
import { Vitals } from './vitals';

const TIMED_STEPS: readonly BattleStep['kind'][] = ['dodge', 'aim', 'art'];

interface BattleScreenProps extends DescentScreenProps<'battle'> {
  /** The player has pressed on from the battle's end. */
  onEnd(): void;
}

export function BattleScreen({ descent, place, change, onExit, onEnd }: BattleScreenProps) {
  const { input, mixer } = useApp();
  const cell = useRef<HTMLDivElement>(null);
  const { session, presenter } = useBattle(descent, place);
  const { host, keep } = session;
  // The rules change it in place, and a component that reads signals skips props that are the same.
  const battle = { ...host.state };
  const step = battle.state.step.kind;
  const line = session.chatter.lineOf(battle);

  useScreenName('descent/battle');
  useLayoutEffect(preloadWindows, []);
  useFraming(cell, BATTLE_BOUNDS);
  const popUps = usePopUps(host, session.chores);
  const pause = useFight(host, presenter, {
    actions: RUN_ACTIONS,
    isLive: !isDecided(battle),
    onAction(actionId) {
      if (!isOver(host.state) || (actionId !== 'act' && actionId !== 'pause')) return;
      mixer.play(UI_CUES.confirm);
      onEnd();
    },
  });
  const isPaused = pause.cause !== null;
  const needsCountIn = useRef(false);
  useLayoutEffect(() => {
    if (step !== 'intro') pause.begin();
  }, []);
  useLayoutEffect(() => {
    if (!isPaused) return;
    keep();
    needsCountIn.current = TIMED_STEPS.includes(step);
  }, [isPaused]);

  // A press on the scene is Act, and can be held. In a wave, a finger there is only a stray thumb.
  const press = ({
    currentTarget,
    pointerId,
    pointerType,
    button,
  }: TargetedPointerEvent<HTMLElement>) => {
    if (step === 'choose' || button !== 0 || (step === 'dodge' && pointerType !== 'mouse')) return;
    currentTarget.setPointerCapture(pointerId);
    input.touched.add('act');
    input.trigger('act');
  };
  const abandon = () => {
    change(giveUp);
    onEnd();
  };

  return (
    <main
      class="descent-battle"
      data-step={step}
      data-kind={battle.setup.kind}
      data-act={actOf(descent).id}
      data-foe={battle.foe.fighter.id}
      data-paired={battle.partner !== null}
      data-paused={isPaused}
      aria-busy={!presenter.scene}
    >
      <div
        ref={cell}
        class="battle-stage"
        style={{ '--accent': battle.player.fighter.accent }}
        onPointerDown={press}
        onLostPointerCapture={() => input.touched.delete('act')}
      >
        {line && (
          <Bubble key={line} speaker={battle.foe.fighter} side="right" class="foe-speech">
            {line}
          </Bubble>
        )}
        <AllySpeech battle={battle} />
        <div class="in-arena">
          {step === 'choose' ? (
            <Turn battle={battle} menu={session.menu} isPaused={isPaused} />
          ) : (
            <Announcement battle={battle} floor={descent.path.length} />
          )}
        </div>
        {!isPaused && needsCountIn.current && <CountIn playback={host.playback} />}
        <Aside battle={battle} isCoached={session.isCoached} />
        <FoeBar battle={battle} />
        <div ref={popUps} class="pop-ups" aria-hidden="true" />
      </div>
      <Vitals battle={battle} />
      <LiveRelics battle={battle} />
      <TouchControls actions={RUN_HELP} canHold />
      {isPaused && (
        <PauseDialog pause={pause} stakes="The run ends here." onLeave={abandon} onSuspend={onExit}>
          <RelicList relics={battle.setup.relics} />
        </PauseDialog>
      )}
    </main>
  );
}
