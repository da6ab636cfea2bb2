import type { FightEvent } from '../../../../game/run/events';
import type { Cue } from '../../../engine/audio/cue';
import type { Rumble } from '../../../engine/fight/presenter';
import { RUN_CUES } from './cues';

const CUES: Partial<Record<FightEvent['kind'], Cue>> = {
  waveBegan: RUN_CUES.wave,
  waveEnded: RUN_CUES.yourTurn,
  hit: RUN_CUES.hit,
  waveCued: RUN_CUES.cue,
  grazed: RUN_CUES.graze,
  blocked: RUN_CUES.block,
  jumped: RUN_CUES.jump,
  reflected: RUN_CUES.reflected,
  healed: RUN_CUES.healed,
  survived: RUN_CUES.survived,
  phaseShifted: RUN_CUES.phaseShift,
  won: RUN_CUES.victory,
  lost: RUN_CUES.defeat,
};

const RUMBLES: Partial<Record<string, [strength: number, milliseconds: number]>> = {
  hit: [0.7, 140],
  struck: [0.35, 80],
  phaseShifted: [0.5, 400],
  lost: [1, 450],
};

export function cueFor(event: FightEvent): Cue | undefined {
  if (event.kind === 'struck') return RUN_CUES[event.result.grade];
  return event.kind === 'effectBegan' ? RUN_CUES[event.effect] : CUES[event.kind];
}

export function rumblesFor({ kind }: { kind: string }): Rumble[] {
  const rumble = RUMBLES[kind];
  return rumble ? [{ seat: 0, strength: rumble[0], milliseconds: rumble[1] }] : [];
}
