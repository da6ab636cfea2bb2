// The player's turn: the four choices, and what comes of each.

import type { InputFrame } from '../../../core/input-frame';
import { toTicks } from '../../../core/time';
import type { StrikeResult } from '../../events';
import { BUTTON } from '../../fight';
import { healPlayer } from '../../rules/damage';
import { createSoul } from '../../rules/soul';
import { createBlow, landBlow } from '../../rules/strike';
import { acceptsStrike, gradeAt } from '../../rules/timing';
import type { ArtPlay } from '../art';
import { type Battle, type BattleStep, CHOICE_BUTTON, CHOICES, type Choice } from '../battle';
import { CURSOR_GAP_TICKS, countCursors, nthCursorAt, strikeWith } from './aim';
import { ART_GAMES } from './arts/games';
import { gradeOf } from './arts/scoring';
import { canSpare, mendAmount, obstacleTo, payFor } from './choices';
import { setDare } from './dares';

/** A press that was meant for the wave must not take a choice. */
export const CHOOSE_LOCK_TICKS = toTicks(0.25);
export const ART_MULTIPLIER = 2;

export function begin({ state }: Battle, step: BattleStep): void {
  state.step = step;
  state.stepTick = 0;
}

function beginArt(battle: Battle): BattleStep {
  const { state, art } = battle;
  // An Art is played by a plain soul, whatever the last wave made of it.
  Object.assign(state.soul, createSoul());
  state.wave = { ...state.wave, shift: null };
  return { kind: 'art', play: ART_GAMES[art.kind].begin(battle) };
}

function talk(battle: Battle): BattleStep {
  if (!canSpare(battle)) {
    setDare(battle);
    return { kind: 'talk' };
  }
  battle.events.push({ kind: 'spared' });
  return { kind: 'spared' };
}

function mend(battle: Battle): BattleStep {
  battle.state.hasMended = true;
  healPlayer(battle, mendAmount(battle));
  return { kind: 'mend' };
}

const TAKE: Record<Choice, (battle: Battle) => BattleStep> = {
  strike: (battle) => ({ kind: 'aim', cursors: countCursors(battle), stops: [] }),
  art: beginArt,
  mend,
  talk,
};

export function continueChoosing(battle: Battle, { pressed }: InputFrame): void {
  const choice = CHOICES.find((each) => pressed & CHOICE_BUTTON[each]);
  if (!choice || battle.state.stepTick <= CHOOSE_LOCK_TICKS || obstacleTo(battle, choice)) return;
  payFor(battle, choice);
  battle.events.push({ kind: 'chose', choice });
  begin(battle, TAKE[choice](battle));
}

function afterBlow(battle: Battle, result: StrikeResult, stops: readonly number[]): void {
  if (battle.state.enemyHp > 0) {
    begin(battle, { kind: 'strike', result, stops });
    return;
  }
  begin(battle, { kind: 'won', result });
  battle.events.push({ kind: 'won' });
}

export function continueAim(
  battle: Battle,
  step: Extract<BattleStep, { kind: 'aim' }>,
  { pressed }: InputFrame,
): void {
  const { state, events } = battle;
  const index = step.stops.length;
  if (!(pressed & BUTTON.act) || !acceptsStrike(state.stepTick - index * CURSOR_GAP_TICKS)) return;
  const stop = nthCursorAt(battle, index, state.stepTick);
  const stops = [...step.stops, stop];
  if (stops.length === step.cursors) {
    afterBlow(battle, strikeWith(battle, stops), stops);
    return;
  }
  state.step = { ...step, stops };
  events.push({ kind: 'cursorStopped', grade: gradeAt(battle, stop) });
}

/** An Art lands as a strike does, so whatever feeds on a Perfect feeds on it too. */
export function continueArt(battle: Battle, before: ArtPlay, input: InputFrame): void {
  const { art, state } = battle;
  const play = ART_GAMES[art.kind].step(battle, before, input);
  if (typeof play !== 'number') {
    state.step = { kind: 'art', play };
    return;
  }
  const grade = gradeOf(play);
  const result = landBlow(battle, createBlow(grade, art.multiplier ?? ART_MULTIPLIER), play);
  if (grade !== 'miss') art.onLand?.(battle, grade);
  state.isArtLingering = grade !== 'miss';
  afterBlow(battle, result, []);
}
