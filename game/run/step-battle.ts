import type { InputFrame } from '../core/input-frame';
import { toTicks } from '../core/time';
import { type Battle, type BattleEvent, BUTTON, type Step } from './battle-state';
import { waveTicks } from './difficulty';
import { clearWave, stepDodge } from './dodge';
import { recallSoul, steerSoul } from './soul';
import { strike } from './strike';
import { acceptsStrike } from './timing';

const STRIKE_TICKS = toTicks(1.2);
const SHIFT_TICKS = toTicks(1.6);

function begin({ state }: Battle, step: Step): void {
  state.step = step;
  state.stepTick = 0;
}

function beginWave(battle: Battle): void {
  battle.state.turn++;
  begin(battle, { kind: 'dodge' });
  battle.events.push({ kind: 'waveBegan' });
}

function continueWave(battle: Battle, input: InputFrame): void {
  const { state, events } = battle;
  stepDodge(battle, input);
  if (state.playerHp === 0) {
    clearWave(state);
    begin(battle, { kind: 'lost' });
    events.push({ kind: 'lost' });
  } else if (state.stepTick >= waveTicks(battle.setup.difficulty)) {
    clearWave(state);
    begin(battle, { kind: 'aim' });
    events.push({ kind: 'waveEnded' });
    battle.player.fighter.special.afterWave?.(battle, battle.power);
  }
}

function landStrike(battle: Battle): void {
  const { state } = battle;
  const { phase } = state;
  const result = strike(battle);
  if (state.enemyHp > 0) {
    begin(battle, { kind: 'strike', result, shifted: state.phase !== phase });
    return;
  }
  begin(battle, { kind: 'won', result });
  battle.events.push({ kind: 'won' });
}

/** Advances one tick. The events that it returns last until the next call. */
export function stepBattle(battle: Battle, input: InputFrame): readonly BattleEvent[] {
  const { state, events } = battle;
  const { step } = state;
  const acted = (input.pressed & BUTTON.act) !== 0;
  events.length = 0;
  state.tick++;
  state.stepTick++;
  state.soul.previous.x = state.soul.x;
  state.soul.previous.y = state.soul.y;

  switch (step.kind) {
    case 'intro':
      steerSoul(battle, input);
      if (acted) beginWave(battle);
      break;
    case 'dodge':
      continueWave(battle, input);
      break;
    case 'aim':
      recallSoul(state.soul);
      if (acted && acceptsStrike(state.stepTick)) landStrike(battle);
      break;
    case 'strike':
      recallSoul(state.soul);
      if (state.stepTick < STRIKE_TICKS) break;
      if (step.shifted) begin(battle, { kind: 'shift' });
      else beginWave(battle);
      break;
    case 'shift':
      if (state.stepTick >= SHIFT_TICKS) beginWave(battle);
      break;
    case 'won':
    case 'lost':
      break;
  }
  return events;
}
