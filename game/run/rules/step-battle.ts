import type { InputFrame } from '../../core/input-frame';
import { toTicks } from '../../core/time';
import { ARENA } from '../arena';
import type { BattleEvent } from '../battle-events';
import { waveTicksOf } from '../battle-setup';
import { type Battle, BUTTON, type Step } from '../battle-state';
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

function begin({ state }: Battle, step: Step): void {
  state.step = step;
  state.stepTick = 0;
}

function beginDodge(battle: Battle): void {
  begin(battle, { kind: 'dodge' });
  battle.events.push({ kind: 'waveBegan' });
}

/** The opening base wave needs no cue. Any other is named first, and a new shift is taught. */
function nextWave(battle: Battle): void {
  const { state, setup, enemy } = battle;
  state.turn++;
  state.wave = planWave(battle);
  if (state.turn === 1 && !setup.drill && !enemy.fighter.asEnemy.ordeal) {
    beginDodge(battle);
    return;
  }
  const { shift } = state.wave;
  const isNew = shift !== null && state.newShifts.includes(shift);
  if (isNew) Object.assign(state.soul, createSoul(), homeFor(shift, ARENA));
  state.newShifts = state.newShifts.filter((each) => each !== shift);
  begin(battle, { kind: isNew ? 'lesson' : 'cue' });
  battle.events.push({ kind: 'waveCued' });
}

/** Every cued wave starts from the same place, which is what lets the solver vouch for it. */
function continueCue(battle: Battle): void {
  const { soul, wave, stepTick } = battle.state;
  const home = battle.repertoire[wave.patterns[0]].home ?? homeFor(wave.shift, ARENA);
  recallSoul(soul, home);
  if (stepTick < (wave.shift ? SHIFT_CUE_TICKS : CUE_TICKS)) return;
  Object.assign(soul, createSoul(), home);
  beginDodge(battle);
}

function continueWave(battle: Battle, input: InputFrame): void {
  const { state, events, setup } = battle;
  stepDodge(battle, input);
  if (state.playerHp === 0) {
    clearWave(state);
    begin(battle, { kind: 'lost' });
    events.push({ kind: 'lost' });
  } else if (state.stepTick >= waveTicksOf(setup)) {
    clearWave(state);
    if (state.wave.hits === 0) state.score += SCORE.flawlessWave;
    events.push({ kind: 'waveEnded', hits: state.wave.hits });
    battle.player.fighter.special.afterWave?.(battle, battle.power);
    if (setup.drill) nextDrill(battle);
    else begin(battle, { kind: 'aim' });
  }
}

function nextDrill(battle: Battle): void {
  battle.state.playerHp = battle.player.stats.hp;
  nextWave(battle);
}

function landStrike(battle: Battle): void {
  const { state } = battle;
  const { phase } = state;
  const result = strike(battle);
  if (state.enemyHp > 0) {
    begin(battle, { kind: 'strike', result, shifted: state.phase !== phase });
    return;
  }
  state.score += state.playerHp * SCORE.hpLeft;
  begin(battle, { kind: 'won', result });
  battle.events.push({ kind: 'won' });
}

function continueStep(battle: Battle, input: InputFrame): void {
  const { step, soul, stepTick } = battle.state;
  const acted = (input.pressed & BUTTON.act) !== 0;
  switch (step.kind) {
    case 'intro':
      stepFreely(battle, input);
      if (acted) nextWave(battle);
      break;
    case 'lesson':
      stepFreely(battle, input);
      if (acted && stepTick > LESSON_LOCK_TICKS) begin(battle, { kind: 'cue' });
      break;
    case 'cue':
      continueCue(battle);
      break;
    case 'dodge':
      continueWave(battle, input);
      break;
    case 'aim':
      recallSoul(soul, ARENA);
      if (acted && acceptsStrike(stepTick)) landStrike(battle);
      break;
    case 'strike':
      recallSoul(soul, ARENA);
      if (stepTick < STRIKE_TICKS) break;
      if (step.shifted) begin(battle, { kind: 'phaseShift' });
      else nextWave(battle);
      break;
    case 'phaseShift':
      if (stepTick >= PHASE_SHIFT_TICKS) nextWave(battle);
      break;
    case 'won':
    case 'lost':
      break;
  }
}

/** Advances one tick. The events that it returns last until the next call. */
export function stepBattle(battle: Battle, input: InputFrame): readonly BattleEvent[] {
  const { state, events } = battle;
  const pressed = input.pressed | state.bufferedPresses;
  events.length = 0;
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
  continueStep(battle, pressed === input.pressed ? input : { ...input, pressed });
  return events;
}
