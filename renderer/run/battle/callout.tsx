import { useSignal } from '@preact/signals';
import { toSeconds } from '../../../game/core/time';
import type { Battle, StrikeResult } from '../../../game/run/battle-state';
import { victoryRewards, waveTicks } from '../../../game/run/difficulty';
import { runOf } from '../../../game/run/progress';
import { useApp } from '../../ui/app';
import { useFrame } from '../../ui/hooks';
import { enemyAccent } from '../scene/battle-cast';
import type { HudProps } from './hud';

function Clock({ battle: { state, setup } }: { battle: Battle }) {
  const read = () => toSeconds(waveTicks(setup.difficulty) - state.stepTick).toFixed(1);
  const time = useSignal(read());
  useFrame('animate', () => {
    if (state.step.kind === 'dodge') time.value = read();
  });
  return (
    <div class="callout clock">
      <p class="eyebrow">Turn {state.turn}</p>
      <strong>
        {time}
        <small>s</small>
      </strong>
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
    <div key={text} class="callout headline" style={{ '--accent': accent }}>
      <p class="eyebrow">{above}</p>
      <strong>{text}</strong>
      {below && <p>{below}</p>}
    </div>
  );
}

/** The big text between the two fighters. */
export function Callout({ session }: HudProps) {
  const { battle } = session;
  const { step, turn } = battle.state;
  const wins = runOf(useApp().saves.save).streak.length;
  switch (step.kind) {
    case 'intro':
      return <Headline above={`Battle ${wins + 1}`} text="VS" accent="var(--magenta)" />;
    case 'dodge':
      return <Clock battle={battle} />;
    case 'aim':
      return <Headline above={`Turn ${turn}`} text="Strike" accent="var(--violet)" />;
    case 'strike':
      return <Blow result={step.result} />;
    case 'shift':
      return (
        <Headline above={battle.enemy.fighter.name} text="Phase 2" accent={enemyAccent(battle)} />
      );
    case 'won': {
      if (!session.isOver) return <Blow result={step.result} />;
      const { xp, shards } = victoryRewards(battle.setup.difficulty);
      return (
        <Headline
          above={`Streak ${wins}`}
          text="Victory"
          below={`+${xp} XP • +${shards} Shards`}
          accent="var(--magenta)"
        />
      );
    }
    case 'lost':
      return <Headline above="The run ends" text="Defeat" accent="var(--violet)" />;
  }
}
