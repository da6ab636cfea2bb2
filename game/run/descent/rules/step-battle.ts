import type { InputFrame } from '../../../core/input-frame';
import { toTicks } from '../../../core/time';
import { ARENA } from '../../arena';
import { BUTTON } from '../../fight';
import { stepFreely } from '../../rules/dodge';
import { beginTick, cueWave, isLessonOver, takePlace } from '../../rules/pacing';
import { recallSoul } from '../../rules/soul';
import type { Battle, BattleEvent } from '../battle';
import { isPhaseOver, isPlayingOut, phaseFloor } from './phases';
import { begin, continueAim, continueArt, continueChoosing } from './turn';
import {
  clearStage,
  endWave,
  planNextWave,
  prepareWave,
  startWave,
  stepWave,
  waveTicksOf,
} from './waves';

const BLOW_TICKS = toTicks(1.1);
const MEND_TICKS = toTicks(0.9);
const PHASE_SHIFT_TICKS = toTicks(2.6);

function nextWave(battle: Battle): void {
  prepareWave(battle);
  begin(battle, { kind: cueWave(battle) });
}

function shiftPhase(battle: Battle): void {
  const { state, events } = battle;
  state.bossPhase++;
  state.phaseTurn = state.turn;
  state.enemyHpFloor = phaseFloor(battle);
  planNextWave(battle);
  begin(battle, { kind: 'phaseShift' });
  events.push({ kind: 'phaseShifted' });
}

function afterDamage(battle: Battle): void {
  if (isPhaseOver(battle)) shiftPhase(battle);
  else nextWave(battle);
}

function afterWave(battle: Battle): void {
  const { state, events, setup } = battle;
  endWave(battle);
  planNextWave(battle);
  state.enemyHpFloor = phaseFloor(battle);
  if (isPlayingOut(battle)) {
    afterDamage(battle);
    return;
  }
  const isOver = setup.kind === 'trial';
  begin(battle, isOver ? { kind: 'won', result: null } : { kind: 'choose' });
  events.push({ kind: isOver ? 'won' : 'turnBegan' });
}

function continueWave(battle: Battle, input: InputFrame): void {
  const { state, events } = battle;
  stepWave(battle, input);
  if (state.playerHp === 0) {
    clearStage(battle);
    begin(battle, { kind: 'lost' });
    events.push({ kind: 'lost' });
  } else if (state.stepTick >= waveTicksOf(battle)) afterWave(battle);
}

function continueStep(battle: Battle, input: InputFrame): void {
  const { step, soul, stepTick } = battle.state;
  switch (step.kind) {
    case 'intro':
      stepFreely(battle, input);
      if (input.pressed & BUTTON.act) nextWave(battle);
      break;
    case 'lesson':
      stepFreely(battle, input);
      if (isLessonOver(battle, input)) begin(battle, { kind: 'cue' });
      break;
    case 'cue':
      if (!takePlace(battle)) break;
      begin(battle, { kind: 'dodge' });
      startWave(battle);
      break;
    case 'dodge':
      continueWave(battle, input);
      break;
    case 'choose':
      recallSoul(soul, ARENA);
      continueChoosing(battle, input);
      break;
    case 'aim':
      recallSoul(soul, ARENA);
      continueAim(battle, step, input);
      break;
    case 'art':
      continueArt(battle, step.play, input);
      break;
    case 'strike':
      if (stepTick >= BLOW_TICKS) afterDamage(battle);
      break;
    case 'mend':
      if (stepTick >= MEND_TICKS) nextWave(battle);
      break;
    case 'talk':
      if (isLessonOver(battle, input)) nextWave(battle);
      break;
    case 'phaseShift':
      if (stepTick >= PHASE_SHIFT_TICKS) nextWave(battle);
      break;
    case 'won':
    case 'spared':
    case 'lost':
      break;
  }
}

export function stepBattle(battle: Battle, input: InputFrame): readonly BattleEvent[] {
  battle.events = [];
  const due = beginTick(battle.state, input);
  if (due) continueStep(battle, due);
  return battle.events;
}
