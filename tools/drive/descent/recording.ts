// A bot's run, as a player's hands could play it: eight ways and one button, through the real turn menu.

import { NO_ASSISTS } from '../../../game/core/assists';
import { FULL_TILT, type InputFrame, NO_INPUT } from '../../../game/core/input-frame';
import { Recorder } from '../../../game/core/recorder';
import { freshSave, type Save } from '../../../game/profile/save';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { type Battle, CHOICE_BUTTON, CHOICES } from '../../../game/run/descent/battle';
import { BattleBot, type Style } from '../../../game/run/descent/bots/battle-bot';
import { type Move, RunBot } from '../../../game/run/descent/bots/run-bot';
import type { Descent } from '../../../game/run/descent/descent';
import { battleSetupOf, settleBattle } from '../../../game/run/descent/progress/battles';
import {
  beginDescent,
  changeDescent,
  descentOf,
  entryFor,
} from '../../../game/run/descent/progress/progress';
import { CHOOSE_LOCK_TICKS } from '../../../game/run/descent/rules/turn';
import { patternOf } from '../../../game/run/descent/rules/waves';
import { BATTLE_SIMULATION } from '../../../game/run/descent/simulation/simulation';
import { BUTTON } from '../../../game/run/fight';
import type { Pattern } from '../../../game/run/pattern';
import { recordPatternsMet } from '../../../game/run/progress/records';
import { RUN_SECTION } from '../../../game/run/progress/run-section';
import { TurnMenu } from '../../../renderer/modes/run/descent/battle/turn-menu';

/** A battle as of one tick. */
export interface Moment {
  /** As the probe gives it. */
  readonly hash: number | string;
  readonly turn: number;
  readonly hp: number;
}

/** One move, and the run before it. A battle has a frame for each tick, and a moment from tick 0. */
export interface Leg {
  readonly before: Descent;
  readonly move: Move;
  readonly frames: readonly InputFrame[];
  readonly moments: readonly Moment[];
}

export interface RecordedRun {
  readonly seed: number;
  readonly legs: readonly Leg[];
  readonly end: Descent;
}

/** How far each axis goes on a diagonal: keys give both in full, and a stick is round. */
export const DIAGONAL = { keys: FULL_TILT, stick: 90 } as const;
const STEER_SHARE = 0.38;

/** Turns what a bot wishes into what a device gives. */
export function asPlayed(wish: InputFrame, before: InputFrame, diagonal: number): InputFrame {
  const [x, y] = [wish.x, wish.y].map((axis) =>
    Math.abs(axis) > FULL_TILT * STEER_SHARE ? Math.sign(axis) : 0,
  );
  const tilt = x !== 0 && y !== 0 ? diagonal : FULL_TILT;
  const held = (wish.held | wish.pressed) & BUTTON.act;
  return { x: x * tilt, y: y * tilt, held, pressed: held & ~before.held };
}

/** A bot leans on Act, but a button must come up before it can go down again. */
function wishOf(battle: Battle, bot: BattleBot, menu: TurnMenu, before: InputFrame): InputFrame {
  const wish = bot.next();
  const { step, stepTick } = battle.state;
  const isBusy = before.held !== 0 || before.x !== 0;
  if (step.kind !== 'choose') {
    const isWaiting = ['intro', 'lesson', 'talk'].includes(step.kind);
    return isWaiting && isBusy ? NO_INPUT : wish;
  }
  if (isBusy || stepTick <= CHOOSE_LOCK_TICKS) return NO_INPUT;
  const wanted = CHOICES.findIndex((choice) => wish.pressed & CHOICE_BUTTON[choice]);
  return {
    ...NO_INPUT,
    ...(wanted === menu.focus.value ? { held: BUTTON.act } : { x: FULL_TILT }),
  };
}

interface Take extends Pick<Leg, 'frames' | 'moments'> {
  readonly style: Style;
  readonly diagonal: number;
}

/** A tour goes back to one battle many times, and the bot's thinking costs more than the battle. */
const wholeTakes = new WeakMap<Descent, Take>();

/** The battle that a run is at, to its end or until `isEnough`. */
export function recordBattle(
  descent: Descent,
  style: Style,
  diagonal: number,
  isEnough: (battle: Battle) => boolean = () => false,
) {
  if (descent.place.kind !== 'battle') throw new Error('The run is not at a battle');
  const recorder = new Recorder(BATTLE_SIMULATION, battleSetupOf(descent, descent.place));
  const battle = recorder.state;
  const bot = new BattleBot(battle, style, battle.setup.seed);
  const menu = new TurnMenu(() => {});
  const momentOf = ({ state }: Battle): Moment => ({
    hash: BATTLE_SIMULATION.hash(battle),
    turn: state.turn,
    hp: state.playerHp,
  });
  const frames: InputFrame[] = [];
  const moments = [momentOf(battle)];
  const met = new Set<Pattern>();
  const take = wholeTakes.get(descent);
  const known = take?.style === style && take.diagonal === diagonal ? take : null;
  while (!isEnough(battle) && !BATTLE_SIMULATION.result(battle)) {
    const before = frames.at(-1) ?? NO_INPUT;
    const frame =
      known?.frames[frames.length] ?? asPlayed(wishOf(battle, bot, menu, before), before, diagonal);
    recorder.step([menu.steer(frame, battle)]);
    frames.push(frame);
    moments.push(known?.moments[frames.length] ?? momentOf(battle));
    if (battle.state.step.kind === 'dodge') met.add(patternOf(battle));
  }
  if (BATTLE_SIMULATION.result(battle))
    wholeTakes.set(descent, { style, diagonal, frames, moments });
  return { recorder, frames, moments, met: [...met] };
}

function fight(save: Save, descent: Descent, style: Style, diagonal: number) {
  const { recorder, frames, moments, met } = recordBattle(descent, style, diagonal);
  const settle = (run: Descent) => settleBattle(run, recorder.state, []);
  const after = changeDescent(recordPatternsMet(save, met), settle);
  return { after, move: { kind: 'battle', inputs: recorder.inputs[0] } as const, frames, moments };
}

/** From a fresh save, with the first fighter. `styleFor` is asked before each move. */
export function recordRun(
  seed: number,
  diagonal: number,
  styleFor: (legs: readonly Leg[]) => Style,
  lastAct = Infinity,
): RecordedRun {
  const legs: Leg[] = [];
  const bot = new RunBot(styleFor(legs), seed);
  for (let save = beginDescent(freshSave([RUN_SECTION]), ROSTER[0], seed); ; ) {
    const before = descentOf(save) as Descent;
    if (before.place.kind === 'result' || before.act > lastAct) return { seed, legs, end: before };
    if (before.place.kind === 'battle') {
      const { after, ...leg } = fight(save, before, styleFor(legs), diagonal);
      legs.push({ before, ...leg });
      save = after;
    } else {
      const { move, descent } = bot.next(before, entryFor(save, NO_ASSISTS));
      legs.push({ before, move, frames: [], moments: [] });
      save = changeDescent(save, () => descent);
    }
  }
}
