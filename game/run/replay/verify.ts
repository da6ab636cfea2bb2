import * as z from 'zod';
import { framesOf, ticksIn } from '../../core/input-log';
import { TICKS_PER_SECOND } from '../../core/time';
import { fightSetupSchema } from '../fight-setup';
import { stepFight } from '../rules/step-fight';
import { createFight } from '../simulation/create-fight';
import type { FightInfo } from '../simulation/render-state';
import { RUN_SIMULATION } from '../simulation/simulation';
import { checksumOf, openTrack, parseReplay, type Replay } from './replay';
import { replayHashOf } from './replay-hash';

export type Verdict =
  | { readonly kind: 'verified' }
  | { readonly kind: 'otherRules'; readonly rules: number }
  | { readonly kind: 'differs'; readonly tick: number }
  | { readonly kind: 'impossible' }
  | { readonly kind: 'edited' };

/** Told after each second of the fight what share of it has been played, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** A file that can be watched, with `text` as it is to be stored; or why it cannot. */
export type Examination =
  | {
      readonly verdict: Verdict;
      readonly summary: Replay['summary'];
      readonly info: FightInfo;
      readonly text: string;
    }
  | { readonly refusal: string };

function playAgain({ setup, inputs, hashes }: Replay, onProgress?: OnProgress): Verdict {
  const fight = createFight(fightSetupSchema.parse(setup));
  const lastTick = ticksIn(inputs);
  for (const frame of framesOf(inputs)) {
    stepFight(fight, frame);
    const { tick } = fight.state;
    if (tick % TICKS_PER_SECOND !== 0 && tick !== lastTick) continue;
    const recorded = hashes[Math.ceil(tick / TICKS_PER_SECOND) - 1];
    if (replayHashOf(fight.state) !== recorded) return { kind: 'differs', tick };
    onProgress?.(tick / lastTick);
  }
  return { kind: 'verified' };
}

/** A thick pattern can take minutes to play again, so this stops at the first thing that is wrong. */
export function verifyReplay(replay: Replay, onProgress?: OnProgress): Verdict {
  if (checksumOf(replay) !== replay.checksum) return { kind: 'edited' };
  if (replay.rules !== RUN_SIMULATION.rulesVersion)
    return { kind: 'otherRules', rules: replay.rules };
  if (!z.validate(fightSetupSchema, replay.setup)) return { kind: 'impossible' };
  try {
    return playAgain(replay, onProgress);
  } catch {
    // The setup names a fighter or a pattern that these rules do not have.
    return { kind: 'impossible' };
  }
}

export function describeVerdict(verdict: Verdict): string {
  switch (verdict.kind) {
    case 'verified':
      return 'it is verified';
    case 'otherRules':
      return (
        `it was recorded under rules version ${verdict.rules}, ` +
        `not ${RUN_SIMULATION.rulesVersion}, so it can be watched but not verified`
      );
    case 'differs':
      return `it has been edited or damaged: the battle first differs from its record by tick ${verdict.tick}`;
    case 'impossible':
      return 'it has been edited or damaged: no battle can begin as it says';
    case 'edited':
      return 'it has been edited or damaged: its contents do not match its checksum';
  }
}

/** Every check of a file, the cheapest first. */
export function examineReplay(text: string, onProgress?: OnProgress): Examination {
  const parsed = parseReplay(text);
  if ('refusal' in parsed) return parsed;
  const { replay } = parsed;
  if (checksumOf(replay) !== replay.checksum)
    return { refusal: describeVerdict({ kind: 'edited' }) };
  const opened = openTrack(replay);
  if ('refusal' in opened) return opened;
  const verdict = verifyReplay(replay, onProgress);
  if (verdict.kind !== 'verified' && verdict.kind !== 'otherRules')
    return { refusal: describeVerdict(verdict) };
  const { bill: info } = opened.reader.track;
  return { verdict, summary: replay.summary, info, text: JSON.stringify(replay) };
}
