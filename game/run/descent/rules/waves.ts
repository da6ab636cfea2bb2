import type { InputFrame } from '../../../core/input-frame';
import { toTicks } from '../../../core/time';
import type { Pattern } from '../../pattern';
import { clearWave, stepDodge } from '../../rules/dodge';
import { trigger } from '../../rules/effects';
import { waveOf } from '../../rules/wave-plan';
import type { Battle } from '../battle';
import { isMovement, PLAIN_STAGING } from '../boss';
import { judgeDare, settleDare } from './dares';
import { playNotes, setStaging, stageMovement, ticksPerBeat } from './perform';

const TRIAL_TICKS = toTicks(10);
/** After so many turns, each wave is fiercer than the last. A boss counts them phase by phase. */
const CALM_TURNS = 6;

/** The wave that is being cued or dodged, or that last was. */
export function patternOf({ repertoire, state }: Battle): Pattern {
  return repertoire[state.wave.patterns[0] ?? state.nextWave];
}

export function waveTicksOf(battle: Battle): number {
  const pattern = patternOf(battle);
  if (battle.boss && isMovement(pattern)) return pattern.beats * ticksPerBeat(battle.boss);
  return battle.setup.kind === 'trial' ? TRIAL_TICKS : toTicks(battle.act.waveSeconds);
}

/** How much fiercer the next wave will be. */
export function nextFury({ state, tuning }: Battle): number {
  return Math.max(0, state.turn + 1 - state.phaseTurn - CALM_TURNS * tuning.calmTurnsScale);
}

/** Decides the wave after this one, so that it can be named. */
export function planNextWave({ state, boss, rotations, repertoire }: Battle): void {
  const rotation = rotations[boss ? state.bossPhase : state.phase - 1];
  state.nextWave = repertoire.indexOf(rotation[(state.turn - state.phaseTurn) % rotation.length]);
}

export function prepareWave(battle: Battle): void {
  const { state, repertoire } = battle;
  state.fury = nextFury(battle);
  state.turn++;
  state.wave = waveOf(battle, [repertoire[state.nextWave]]);
  state.wavesMet = [...new Set([...state.wavesMet, repertoire[state.nextWave].id])];
  state.waveGrazes = 0;
  state.wasTouched = false;
}

export function startWave(battle: Battle): void {
  const { state, events, art } = battle;
  events.push({ kind: 'waveBegan' });
  trigger(battle, 'onWaveStart', null);
  if (state.isArtLingering) art.onNextWave?.(battle);
  state.isArtLingering = false;
}

export function stepWave(battle: Battle, input: InputFrame): void {
  const { boss, state } = battle;
  const pattern = patternOf(battle);
  const since = state.wave.clock;
  if (boss && isMovement(pattern)) stageMovement(battle, boss, pattern);
  stepDodge(battle, input);
  if (boss && isMovement(pattern)) playNotes(battle, boss, pattern, since);
  judgeDare(battle);
}

export function clearStage({ state }: Battle): void {
  clearWave(state);
  setStaging(state, PLAIN_STAGING);
  state.lullTicks = 0;
  state.mirrorTicks = 0;
}

export function endWave(battle: Battle): void {
  clearStage(battle);
  battle.events.push({ kind: 'waveEnded', hits: battle.state.wave.hits });
  settleDare(battle);
  trigger(battle, 'afterWave', null);
}

/** Bullets further than this from the soul are dim. */
export function lightRadiusOf({ state, tuning }: Battle): number {
  return Math.min(state.staging.lightRadius, tuning.lightRadius);
}
