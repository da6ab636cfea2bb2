import type { InputFrame } from '../../core/input-frame';
import { toTicks } from '../../core/time';
import { ARENA } from '../arena';
import type { FightEvent } from '../events';
import { BUTTON, type Fight, type Step } from '../fight';
import { waveTicksOf } from '../fight-setup';
import { clearWave, stepDodge, stepFreely } from './dodge';
import { trigger } from './effects';
import { beginTick, cueWave, isLessonOver, takePlace } from './pacing';
import { SCORE } from './score';
import { recallSoul } from './soul';
import { strike } from './strike';
import { acceptsStrike } from './timing';
import { planWave } from './wave-plan';

const STRIKE_TICKS = toTicks(1.1);
const PHASE_SHIFT_TICKS = toTicks(1.8);

function begin({ state }: Fight, step: Step): void {
  state.step = step;
  state.stepTick = 0;
}

function beginDodge(fight: Fight): void {
  begin(fight, { kind: 'dodge' });
  fight.events.push({ kind: 'waveBegan' });
  trigger(fight, 'onWaveStart', null);
}

/** The opening base wave needs no cue. Any other is named first, and a new shift is taught. */
function nextWave(fight: Fight): void {
  const { state, setup, enemy } = fight;
  state.turn++;
  state.wave = planWave(fight);
  if (state.turn === 1 && !setup.drill && !enemy.fighter.asEnemy.ordeal) {
    beginDodge(fight);
    return;
  }
  begin(fight, { kind: cueWave(fight) });
}

function continueWave(fight: Fight, input: InputFrame): void {
  const { state, events, setup } = fight;
  stepDodge(fight, input);
  if (state.playerHp === 0) {
    clearWave(state);
    begin(fight, { kind: 'lost' });
    events.push({ kind: 'lost' });
  } else if (state.stepTick >= waveTicksOf(setup)) {
    clearWave(state);
    if (state.wave.hits === 0) state.score += SCORE.flawlessWave;
    events.push({ kind: 'waveEnded', hits: state.wave.hits });
    trigger(fight, 'afterWave', null);
    if (setup.drill) nextDrill(fight);
    else begin(fight, { kind: 'aim' });
  }
}

function nextDrill(fight: Fight): void {
  fight.state.playerHp = fight.player.stats.hp;
  nextWave(fight);
}

function landStrike(fight: Fight): void {
  const { state } = fight;
  const { phase } = state;
  const result = strike(fight);
  if (state.enemyHp > 0) {
    begin(fight, { kind: 'strike', result, shifted: state.phase !== phase });
    return;
  }
  state.score += state.playerHp * SCORE.hpLeft;
  begin(fight, { kind: 'won', result });
  fight.events.push({ kind: 'won' });
}

function continueStep(fight: Fight, input: InputFrame): void {
  const { step, soul, stepTick } = fight.state;
  const acted = (input.pressed & BUTTON.act) !== 0;
  switch (step.kind) {
    case 'intro':
      stepFreely(fight, input);
      if (acted) nextWave(fight);
      break;
    case 'lesson':
      stepFreely(fight, input);
      if (isLessonOver(fight, input)) begin(fight, { kind: 'cue' });
      break;
    case 'cue':
      if (takePlace(fight)) beginDodge(fight);
      break;
    case 'dodge':
      continueWave(fight, input);
      break;
    case 'aim':
      recallSoul(soul, ARENA);
      if (acted && acceptsStrike(stepTick)) landStrike(fight);
      break;
    case 'strike':
      recallSoul(soul, ARENA);
      if (stepTick < STRIKE_TICKS) break;
      if (step.shifted) begin(fight, { kind: 'phaseShift' });
      else nextWave(fight);
      break;
    case 'phaseShift':
      if (stepTick >= PHASE_SHIFT_TICKS) nextWave(fight);
      break;
    case 'won':
    case 'lost':
      break;
  }
}

export function stepFight(fight: Fight, input: InputFrame): readonly FightEvent[] {
  fight.events = [];
  const due = beginTick(fight.state, input);
  if (due) continueStep(fight, due);
  return fight.events;
}
