import '../parts/status.css';
import { useSignal } from '@preact/signals';
import { toSeconds } from '../../../../../game/core/time';
import type { Battle } from '../../../../../game/run/descent/battle';
import { isFaltering } from '../../../../../game/run/descent/rules/choices';
import { patternOf, waveTicksOf } from '../../../../../game/run/descent/rules/waves';
import { useFrame } from '../../../../ui/hooks';
import { allowedHitsOf } from './standing';

function WaveClock({ battle }: { battle: Battle }) {
  const read = () => Math.ceil(toSeconds(waveTicksOf(battle) - battle.state.stepTick));
  const seconds = useSignal(read());
  useFrame('animate', () => {
    if (battle.state.step.kind === 'dodge') seconds.value = read();
  });
  return <b class="wave-clock">{seconds}s</b>;
}

function rankOf({ boss, setup, state }: Battle): string {
  if (boss) return `Phase ${state.bossPhase + 1} of ${boss.phases.length}`;
  return setup.kind === 'champion' ? 'Champion' : `Turn ${Math.max(1, state.turn)}`;
}

function TrialBar({ battle }: { battle: Battle }) {
  const { step, wave } = battle.state;
  const allowed = allowedHitsOf(battle);
  return (
    <section class="foe-bar trial">
      <h2>{patternOf(battle).name}</h2>
      <p class="eyebrow" data-failed={wave.hits > allowed}>
        Hits: {wave.hits} · Allowed: {allowed}{' '}
        {step.kind === 'dodge' && <WaveClock battle={battle} />}
      </p>
    </section>
  );
}

/** A boss's marks part its phases. Any other foe's is where it can be spared. */
export function FoeBar({ battle }: { battle: Battle }) {
  const { boss, enemy, setup, state } = battle;
  if (setup.kind === 'trial') return <TrialBar battle={battle} />;
  const level = state.enemyHp / enemy.stats.hp;
  const parts = boss?.phases.length ?? 2;
  const marks = Array.from({ length: parts - 1 }, (_, index) => (index + 1) / parts);
  return (
    <section class="foe-bar" data-tilted={state.staging.tilt !== 0}>
      <h2 style={{ '--letters': enemy.fighter.name.length }}>{enemy.fighter.name}</h2>
      <p class="eyebrow">
        {setup.isFierce && <b class="fierce-mark">Fierce</b>}
        {rankOf(battle)}
        {boss && <em> · {boss.phases[state.bossPhase].name}</em>}
        {state.step.kind === 'dodge' && <WaveClock battle={battle} />}
      </p>
      <p class="foe-health">
        <b>{state.enemyHp}</b> / {enemy.stats.hp}
      </p>
      <div class="foe-gauge" data-faltering={isFaltering(battle)}>
        <i class="slant-bar lagging" style={{ '--level': level }} />
        {marks.map((at, index) => (
          <span
            key={at}
            data-spares={index === 0}
            data-passed={level <= at}
            style={{ '--at': at }}
          />
        ))}
      </div>
    </section>
  );
}
