import type { InputFrame } from '../../../../game/core/input-frame';
import type { InputRun } from '../../../../game/core/input-log';
import { type Checkpoint, resumption } from '../../../../game/run/checkpoint';
import type { FightEvent } from '../../../../game/run/events';
import type { Combat, CombatState, Fight } from '../../../../game/run/fight';
import type { FightSetup } from '../../../../game/run/fight-setup';
import { replayHashOf } from '../../../../game/run/replay/replay-hash';
import { ReplayWriter } from '../../../../game/run/replay/replay-writer';
import { infoOf, isOver, renderStateOf } from '../../../../game/run/simulation/render-state';
import { RUN_SIMULATION } from '../../../../game/run/simulation/simulation';
import { FightHost } from '../../../engine/fight/fight-host';
import { FightView } from '../scene/fight-view';

export function describeCombat({ setup, state }: Combat & { state: { step: { kind: string } } }) {
  return {
    seed: setup.seed,
    tick: state.tick,
    step: `${state.step.kind} +${state.stepTick}`,
    soul: `${state.soul.x.toFixed(2)}, ${state.soul.y.toFixed(2)}`,
    bullets: state.bullets.count,
  };
}

function hasEnded({ state: { step, stepTick } }: Fight): boolean {
  return isOver({ step: step.kind, stepTick });
}

/** Scripts and threads are code, which cannot be copied. */
export function plainState<State extends CombatState>(state: State) {
  return { ...state, bullets: { ...state.bullets, scripts: [], threads: [], emitter: null } };
}

/** The fight as `probeSoulShift()` gives it. */
export function snapshotOf(fight: Fight, [inputs]: readonly (readonly InputRun[])[]) {
  const { setup, state } = fight;
  return {
    setup,
    inputs,
    state: plainState(state),
    hash: replayHashOf(state),
    isOver: hasEnded(fight),
  };
}

/** A fight on the host, with the view that shows it and the writer of its replay. */
export function hostFight(
  first: FightSetup,
  takeInput: () => InputFrame,
  checkpoint: Checkpoint | null = null,
) {
  const { setup, ...played } = resumption(RUN_SIMULATION, first, checkpoint);
  const host = new FightHost<FightSetup, Fight, FightEvent>({
    simulation: RUN_SIMULATION,
    setup,
    takeInputs: () => [takeInput()],
    describe: describeCombat,
    snapshot: snapshotOf,
    // The inputs end with the fight, however long its last screen is left up.
    hasStopped: hasEnded,
  });
  const fight = host.state;
  const view = new FightView(
    infoOf(fight),
    renderStateOf(fight),
    fight.state.bullets,
    host.playback,
  );
  const writer = new ReplayWriter(host.recorder);
  host.ticked.on((events) => {
    const renderState = renderStateOf(host.state);
    writer.follow(events, renderState);
    view.bullets = host.state.state.bullets;
    view.advance(renderState, events);
  });
  host.catchUp(played);
  return { host, view, writer };
}

export type HostedFight = ReturnType<typeof hostFight>;
