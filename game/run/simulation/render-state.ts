// All that is needed to show a fight, without its rules. A live fight and a replay both give these.

import * as z from 'zod';
import { lerp } from '../../core/maths';
import { toTicks } from '../../core/time';
import { effectKindSchema, strikeResultSchema } from '../events';
import type { CombatState, Fight, FightState, Side } from '../fight';
import { waveTicksOf } from '../fight-setup';
import { SOUL_SHIFTS } from '../pattern';
import { cursorAt, timingWindows } from '../rules/timing';

const TEXT_CHARACTERS = 200;
const text = z.string().max(TEXT_CHARACTERS);
const colour = z.string().regex(/^#[0-9a-f]{6}$/);
const number = z.number();

const fighterInfoSchema = z.object({
  id: text,
  name: text,
  accent: colour,
  faction: z.enum(['bonecraft', 'fallen']),
});
const sideSchema = fighterInfoSchema.extend({
  stats: z.object({ hp: number.positive(), atk: number, def: number, spd: number }),
});

/** What stays the same all fight. */
export const fightInfoSchema = z.object({
  player: sideSchema.extend({ special: text, hasAbility: z.boolean() }),
  enemy: sideSchema.extend({ secondAccent: colour, shiftMessage: text }),
  partner: fighterInfoSchema.nullable(),
  difficulty: z.int(),
  hitRadius: number,
  waveTicks: z.int().positive(),
  windows: z.object({ perfect: number, good: number }),
});

/** One tick, apart from its bullets. It is flat, so that a replay can store only what changed. */
export const renderStateSchema = z.object({
  step: z.enum(['intro', 'lesson', 'cue', 'dodge', 'aim', 'strike', 'phaseShift', 'won', 'lost']),
  stepTick: z.int(),
  turn: z.int(),
  phase: z.int(),
  playerHp: z.int(),
  enemyHp: z.int(),
  score: z.int(),
  grazes: z.int(),
  waveName: text,
  /** A rule of this wave that cannot be guessed by looking, or the mistake that has stopped it. */
  waveRule: text,
  /** What the enemy is saying, if anything. */
  speech: text,
  shift: z.enum(SOUL_SHIFTS).nullable(),
  soulX: number,
  soulY: number,
  headingX: number,
  headingY: number,
  isFocused: z.boolean(),
  isShielded: z.boolean(),
  recoveryTicks: z.int(),
  isSpecialReady: z.boolean(),
  effect: effectKindSchema.nullable(),
  effectRadius: number,
  arenaX: number,
  arenaY: number,
  arenaHalfWidth: number,
  arenaHalfHeight: number,
  cursor: number,
  result: strikeResultSchema.nullable(),
  /** How fast time ran for the bullets in this tick. */
  pace: number,
});

export type FighterInfo = z.infer<typeof fighterInfoSchema>;
export type FightInfo = z.infer<typeof fightInfoSchema>;
export type RenderState = z.infer<typeof renderStateSchema>;

/** The last blow is left to sink in for this long before the way on is offered. */
const AFTERMATH_TICKS = toTicks(1.1);

export function isDecided({ step }: Pick<RenderState, 'step'>): boolean {
  return step === 'won' || step === 'lost';
}

export function isOver(renderState: Pick<RenderState, 'step' | 'stepTick'>): boolean {
  return isDecided(renderState) && renderState.stepTick >= AFTERMATH_TICKS;
}

function fighterInfoOf({ id, name, accent, faction }: FighterInfo): FighterInfo {
  return { id, name, accent, faction };
}

function sideOf({ fighter, stats }: Side) {
  return { ...fighterInfoOf(fighter), stats };
}

export function infoOf(fight: Fight): FightInfo {
  const { player, enemy, partner, setup, tuning } = fight;
  const { special } = player.fighter;
  const { secondPhase } = enemy.fighter.asEnemy;
  return {
    player: { ...sideOf(player), special: special.name, hasAbility: special.ability !== undefined },
    enemy: {
      ...sideOf(enemy),
      secondAccent: secondPhase?.accent ?? enemy.fighter.accent,
      shiftMessage: secondPhase?.message ?? '',
    },
    partner: partner && fighterInfoOf(partner),
    difficulty: setup.difficulty,
    hitRadius: tuning.hitRadius,
    waveTicks: waveTicksOf(setup),
    windows: timingWindows(fight),
  };
}

function isInWave({ step }: FightState): boolean {
  return step.kind === 'lesson' || step.kind === 'cue' || step.kind === 'dodge';
}

function speechOf({ state, enemy, setup }: Fight): string {
  const { lines } = enemy.fighter.asEnemy;
  const { step, turn, woundedTurn } = state;
  if (setup.drill) return '';
  if (step.kind === 'intro') return lines.start;
  if (step.kind === 'won') return lines.beaten;
  if (step.kind === 'lost') return lines.victorious;
  const followsWound = woundedTurn > 0 && turn === woundedTurn + 1 && isInWave(state);
  return step.kind === 'phaseShift' || followsWound ? lines.half : '';
}

export function effectRadiusOf({ effect }: CombatState): number {
  if (!effect || effect.kind === 'dash') return 0;
  return effect.kind === 'reflect'
    ? effect.radius
    : lerp(0.45, 1.3, effect.ticksLeft / effect.ticks);
}

export function renderStateOf(fight: Fight): RenderState {
  const { state, repertoire } = fight;
  const { step, stepTick, turn, phase, playerHp, enemyHp, score, grazes, soul, arena, wave } =
    state;
  const result = 'result' in step ? step.result : null;
  const patterns = wave.patterns.map((index) => repertoire[index]);
  const rule = isInWave(state) ? patterns.find((pattern) => pattern.rule)?.rule : undefined;
  return {
    step: step.kind,
    stepTick,
    turn,
    phase,
    playerHp,
    enemyHp,
    score,
    grazes,
    result,
    waveName: patterns.map(({ name }) => name).join(' + '),
    waveRule: state.bullets.emitter?.fault?.slice(0, TEXT_CHARACTERS) ?? rule ?? '',
    speech: speechOf(fight),
    shift: isInWave(state) ? wave.shift : null,
    soulX: soul.x,
    soulY: soul.y,
    headingX: soul.headingX,
    headingY: soul.headingY,
    isFocused: soul.isFocused,
    isShielded: soul.shieldTicks > 0,
    recoveryTicks: soul.recoveryTicks,
    isSpecialReady: !state.effects[0].isSpent && state.effects[0].cooldown === 0,
    effect: state.effect?.kind ?? null,
    effectRadius: effectRadiusOf(state),
    arenaX: arena.x,
    arenaY: arena.y,
    arenaHalfWidth: arena.halfWidth,
    arenaHalfHeight: arena.halfHeight,
    cursor: result?.cursor ?? cursorAt(fight, step.kind === 'aim' ? stepTick : 0),
    pace: step.kind === 'dodge' ? state.bullets.pace : 0,
  };
}
