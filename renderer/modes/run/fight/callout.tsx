import { useSignal } from '@preact/signals';
import { toSeconds } from '../../../../game/core/time';
import type { StrikeResult } from '../../../../game/run/battle-events';
import { isOver } from '../../../../game/run/simulation/picture';
import { useFrame } from '../../../ui/hooks';
import { SHIFT_LOOKS } from '../scene/shift-looks';
import type { Show } from '../scene/show';

function Clock({ show }: { show: Show }) {
  const { turn, score } = show.hud.value;
  const read = () => toSeconds(show.bill.waveTicks - show.picture.stepTick).toFixed(1);
  const time = useSignal(read());
  useFrame('animate', () => {
    if (show.picture.step === 'dodge') time.value = read();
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
export function Callout({ show, title, spoils }: { show: Show; title: string; spoils?: string }) {
  const picture = show.hud.value;
  const { step, turn, shift, waveName, score, result } = picture;
  const { enemy, partner } = show.bill;
  if (result && !isOver(picture)) return <Blow result={result} />;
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
      return <Clock show={show} />;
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
