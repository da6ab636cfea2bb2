import type { InputFrame } from '../../core/input-frame';
import { toTicks } from '../../core/time';
import { ARENA } from '../arena';
import type { FightEvent } from '../events';
import { BUTTON, type Fight, type Step } from '../fight';
import { waveTicksOf } from '../fight-setup';
import { clearWave, stepDodge, stepFreely } from './dodge';
import { SCORE } from './score';
import { createSoul, homeFor, recallSoul } from './soul';
import { strike } from './strike';
import { acceptsStrike } from './timing';
import { planWave } from './wave-plan';

const STRIKE_TICKS = toTicks(1.1);
const PHASE_SHIFT_TICKS = toTicks(1.8);
const CUE_TICKS = toTicks(0.7);
const SHIFT_CUE_TICKS = toTicks(1.3);
/** A press meant for the strike before must not skip a hint. */
const LESSON_LOCK_TICKS = toTicks(0.6);

function begin({ state }: Fight, step: Step): void {
  state.step = step;
  state.stepTick = 0;
}

function beginDodge(fight: Fight): void {
  begin(fight, { kind: 'dodge' });
  fight.events.push({ kind: 'waveBegan' });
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
  const { shift } = state.wave;
  const isNew = shift !== null && state.newShifts.includes(shift);
  if (isNew) Object.assign(state.soul, createSoul(), homeFor(shift, ARENA));
  state.newShifts = state.newShifts.filter((each) => each !== shift);
  begin(fight, { kind: isNew ? 'lesson' : 'cue' });
  fight.events.push({ kind: 'waveCued' });
}

/** Every cued wave starts from the same place, which is what lets the solver vouch for it. */
function continueCue(fight: Fight): void {
  const { soul, wave, stepTick } = fight.state;
  const home = fight.repertoire[wave.patterns[0]].home ?? homeFor(wave.shift, ARENA);
  recallSoul(soul, home);
  if (stepTick < (wave.shift ? SHIFT_CUE_TICKS : CUE_TICKS)) return;
  Object.assign(soul, createSoul(), home);
  beginDodge(fight);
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
    fight.player.fighter.special.afterWave?.(fight, fight.power);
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
      if (acted && stepTick > LESSON_LOCK_TICKS) begin(fight, { kind: 'cue' });
      break;
    case 'cue':
      continueCue(fight);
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
  const { state } = fight;
  const events: FightEvent[] = [];
  const pressed = input.pressed | state.bufferedPresses;
  fight.events = events;
  state.tick++;
  state.soul.previousX = state.soul.x;
  state.soul.previousY = state.soul.y;
  if (state.hitStop > 0) {
    state.hitStop--;
    state.bufferedPresses = pressed;
    state.bullets.pace = 0;
    return events;
  }
  state.bufferedPresses = 0;
  state.stepTick++;
  continueStep(fight, pressed === input.pressed ? input : { ...input, pressed });
  return events;
}
