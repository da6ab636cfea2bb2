import type { Battle } from '../../../../../game/run/descent/battle';
import type { DareState } from '../../../../../game/run/descent/dare';
import { dareOf } from '../../../../../game/run/descent/rules/dares';
import { patternOf } from '../../../../../game/run/descent/rules/waves';
import { Meter } from '../../../../ui/fight/meter';
import { useControlLabels } from '../../../../ui/help-line';
import { RUN_HELP } from '../../input/controls';
import { adviceFor } from './coach';
import { COUNT, countOf } from './standing';
import { WithKeys } from './with-keys';

function goalOf(battle: Battle, { hasFailed }: DareState): string {
  const { goal, warning = goal } = dareOf(battle);
  if (hasFailed || countOf(battle) === COUNT.none) return goal;
  return countOf(battle) === COUNT.counting ? 'Hold still!' : warning;
}

function DareNote({ battle, dare }: { battle: Battle; dare: DareState }) {
  const { needed, patience } = dareOf(battle);
  const left = () => dare.slack / patience;
  return (
    <aside class="battle-aside is-below dare" data-failed={dare.hasFailed}>
      <p class="eyebrow">{dare.hasFailed ? 'Dare failed' : 'Dare'}</p>
      <p>{goalOf(battle, dare)}</p>
      {!dare.hasFailed && needed > 0 && (
        <span class="dare-steps" role="img" aria-label={`${dare.count} of ${needed}`}>
          {Array.from({ length: needed }, (_, step) => (
            <i key={step} data-done={step < dare.count} />
          ))}
        </span>
      )}
      {!dare.hasFailed && patience > 0 && <Meter class="slant-bar" label="Patience" read={left} />}
    </aside>
  );
}

/** The note by the arena: a dare's progress, or else a wave's rule, or else advice. */
export function Aside({ battle, isCoached }: { battle: Battle; isCoached: boolean }) {
  const controls = useControlLabels(RUN_HELP);
  const { dare, step } = battle.state;
  if (dare && step.kind !== 'talk') return <DareNote battle={battle} dare={dare} />;
  const rule = step.kind === 'dodge' && patternOf(battle).rule;
  const note = rule || (isCoached && adviceFor(battle, controls.move, controls.confirm));
  if (!note) return null;
  return (
    <aside key={note} class={rule ? 'battle-aside is-below' : 'battle-aside'} aria-live="polite">
      <p class="eyebrow">{rule ? 'Rule' : 'Hint'}</p>
      <p>
        <WithKeys>{note}</WithKeys>
      </p>
    </aside>
  );
}
