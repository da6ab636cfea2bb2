import { useSignal } from '@preact/signals';
import { toSeconds } from '../../../../game/core/time';
import type { StrikeResult } from '../../../../game/run/events';
import { isOver } from '../../../../game/run/simulation/render-state';
import { useFrame } from '../../../ui/hooks';
import type { FightView } from '../scene/fight-view';
import { SHIFT_LOOKS } from '../scene/shift-looks';

function Clock({ view }: { view: FightView }) {
  const { turn, score } = view.hud.value;
  const read = () => toSeconds(view.info.waveTicks - view.renderState.stepTick).toFixed(1);
  const time = useSignal(read());
  useFrame('animate', () => {
    if (view.renderState.step === 'dodge') time.value = read();
  });
  return (
    <div class="callout clock">
      <p class="eyebrow">Turn {turn}</p>
      <strong>
        {time}
        <small>s</small>
      </strong>
      <p class="eyebrow">Score {score}</p>
    </div>
  );
}

function Blow({ result: { grade, damage, critical, followUps } }: { result: StrikeResult }) {
  return (
    <div class={`callout blow ${grade}`} role="status">
      <p>{critical ? 'Perfect crit' : grade}</p>
      <strong>{damage}</strong>
      {followUps.length > 0 && <p>{followUps.map((hit) => `+${hit}`).join(' ')}</p>}
    </div>
  );
}

function Headline({
  above,
  text,
  below,
  accent,
}: {
  above: string;
  text: string;
  below?: string;
  accent: string;
}) {
  return (
    <div
      key={text}
      class={text.length > 8 ? 'callout headline long' : 'callout headline'}
      style={{ '--accent': accent }}
    >
      <p class="eyebrow">{above}</p>
      <strong>{text}</strong>
      {below && <p>{below}</p>}
    </div>
  );
}

/** The big text between the two fighters. */
export function Callout({
  view,
  title,
  spoils,
}: {
  view: FightView;
  title: string;
  spoils?: string;
}) {
  const renderState = view.hud.value;
  const { step, turn, shift, waveName, score, result } = renderState;
  const { enemy, partner } = view.info;
  if (result && !isOver(renderState)) return <Blow result={result} />;
  switch (step) {
    case 'intro':
      return (
        <Headline
          above={title}
          text="VS"
          below={partner ? `${enemy.name} and ${partner.name}` : undefined}
          accent="var(--magenta)"
        />
      );
    case 'lesson':
    case 'cue':
      if (!shift) return <Headline above={`Turn ${turn}`} text={waveName} accent="var(--violet)" />;
      return (
        <Headline
          above="Soul shift"
          text={SHIFT_LOOKS[shift].name}
          below={waveName}
          accent={SHIFT_LOOKS[shift].colour}
        />
      );
    case 'dodge':
      return <Clock view={view} />;
    case 'aim':
    case 'strike':
      return <Headline above={`Turn ${turn}`} text="Strike" accent="var(--violet)" />;
    case 'phaseShift':
      return <Headline above={enemy.name} text="Phase 2" accent={enemy.secondAccent} />;
    case 'won':
      return (
        <Headline above={`Score ${score}`} text="Victory" below={spoils} accent="var(--magenta)" />
      );
    case 'lost':
      return <Headline above={`Score ${score}`} text="Defeat" accent="var(--violet)" />;
  }
}
