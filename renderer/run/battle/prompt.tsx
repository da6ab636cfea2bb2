import './prompt.css';
import { useRef } from 'preact/hooks';
import { toSeconds } from '../../../game/core/time';
import { waveTicks } from '../../../game/run/difficulty';
import { totalDamage } from '../../../game/run/strike';
import { cursorAt, timingWindows } from '../../../game/run/timing';
import { HelpLine, useControlLabels } from '../../ui/help-line';
import { useFrame } from '../../ui/hooks';
import { RUN_HELP } from '../controls';
import type { BattleSession } from './battle-session';
import type { HudProps } from './hud';

const ZONES = ['miss', 'good', 'perfect', 'good', 'miss'];
const GRADE_NAMES = { perfect: 'Perfect', good: 'Good', miss: 'Miss' };

/** What moves every frame is moved by transform alone, which needs no layout and no paint. */
function useTransform(transformNow: () => string | null) {
  const element = useRef<HTMLDivElement>(null);
  useFrame('animate', () => {
    const transform = transformNow();
    if (element.current && transform) element.current.style.transform = transform;
  });
  return element;
}

function Fuse({ session: { battle } }: { session: BattleSession }) {
  const { state, setup } = battle;
  const burning = useTransform(() =>
    state.step.kind === 'dodge'
      ? `scaleX(${1 - state.stepTick / waveTicks(setup.difficulty)})`
      : null,
  );
  return (
    <div class="fuse">
      <div ref={burning} />
    </div>
  );
}

function TimingBar({ session: { battle, playback } }: { session: BattleSession }) {
  const { perfect, good } = timingWindows(battle);
  const widths = [0.5 - good, good - perfect, perfect * 2, good - perfect, 0.5 - good];
  const carriage = useTransform(() => {
    const { step, stepTick } = battle.state;
    // Drawn ahead of the last tick rather than behind it, since a press is judged on the next.
    const cursor =
      'result' in step ? step.result.cursor : cursorAt(battle, stepTick + playback.blend);
    return step.kind === 'aim' || 'result' in step ? `translateX(${cursor * 100}%)` : null;
  });
  return (
    <div
      class="timing"
      aria-hidden="true"
      style={{ gridTemplateColumns: widths.map((share) => `${share * 100}%`).join(' ') }}
    >
      {ZONES.map((zone, index) => (
        <span key={index} class={zone}>
          <b>{zone}</b>
        </span>
      ))}
      <div class="centre-mark" />
      <div ref={carriage} class="carriage" />
    </div>
  );
}

function Line({ session }: HudProps) {
  const { confirm } = useControlLabels(RUN_HELP);
  const { state, setup, enemy } = session.battle;
  const { step } = state;
  if (step.kind === 'intro')
    return (
      <>
        <b>Outlast the wave, then time a blow.</b> Press {confirm} to begin.
      </>
    );
  if (step.kind === 'dodge')
    return (
      <>
        <b>Enemy turn</b> — dodge for {toSeconds(waveTicks(setup.difficulty)).toFixed(1)}s.
      </>
    );
  if (step.kind === 'aim')
    return (
      <>
        <b class="gold">ATTACK</b> — press {confirm} near the center.
      </>
    );
  if (step.kind === 'shift')
    return (
      <>
        <b>{enemy.fighter.name} shifts.</b> {enemy.fighter.asEnemy?.secondPhase?.message}
      </>
    );
  if (step.kind === 'lost')
    return (
      <>
        <b>You fell.</b>
        {session.isOver && ` Press ${confirm} to return to menu.`}
      </>
    );
  if (session.isOver)
    return (
      <>
        <b class="gold">{enemy.fighter.name} falls.</b> Press {confirm} to choose an upgrade.
      </>
    );
  return (
    <>
      <b class="gold">{GRADE_NAMES[step.result.grade]}</b> — {totalDamage(step.result)} damage.
    </>
  );
}

/** The line under the cards, and below it the fuse, the timing bar or the help line. */
export function Prompt(props: HudProps) {
  const { session } = props;
  const { step } = session.battle.state;
  const showsBar = step.kind === 'aim' || ('result' in step && !session.isOver);
  return (
    <div class="prompt">
      <p aria-live="polite">
        <Line {...props} />
      </p>
      {step.kind === 'dodge' && <Fuse session={session} />}
      {showsBar ? <TimingBar session={session} /> : <HelpLine actions={RUN_HELP} />}
    </div>
  );
}
