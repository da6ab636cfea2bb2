import type { Point } from '../../core/maths';
import type { FightEvent, Grade, StrikeResult } from '../events';
import type { Combat, CombatState } from '../fight';
import type { FightSetup } from '../fight-setup';
import type { Pattern } from '../pattern';
import type { Act } from './act';
import type { Art, ArtPlay } from './art';
import type { Boss, Gesture, Staging } from './boss';
import type { Dare, DareState } from './dare';
import type { HeldRelic } from './descent';
import type { Foe } from './foe';
import type { Relic, RelicLook } from './relic';

export const CHOICES = ['strike', 'art', 'mend', 'talk'] as const;
export type Choice = (typeof CHOICES)[number];

/** The bit of an input frame that takes each choice. They are beside those of `BUTTON`. */
export const CHOICE_BUTTON: Record<Choice, number> = { strike: 4, art: 8, mend: 16, talk: 32 };

export type BattleKind = 'battle' | 'champion' | 'boss' | 'trial';

/** With the inputs, this decides everything that happens in a battle of the Descent. */
export interface BattleSetup extends FightSetup {
  readonly kind: BattleKind;
  /** From 0. */
  readonly act: number;
  readonly depth: number;
  readonly isFierce: boolean;
  readonly hasHazard: boolean;
  /** The foes that have been spared in this act. Each joins one wave of its boss. */
  readonly allies: readonly string[];
  readonly maxHp: number;
  readonly relics: readonly HeldRelic[];
  readonly resolve: number;
  readonly shields: number;
  /** What events have left behind. Some of it changes the boss. */
  readonly marks: readonly string[];
  /** The wave that opened the last battle, which this one does not open with. */
  readonly lastOpeningId: string | null;
  /** The stray wave that it opens with. */
  readonly strayId?: string;
  /** A trial is this one wave, with no turns. */
  readonly trialId?: string;
}

export type BattleStep =
  | { readonly kind: 'intro' }
  /** A soul shift that is new to the player, to be tried out until they press on. */
  | { readonly kind: 'lesson' }
  | { readonly kind: 'cue' }
  | { readonly kind: 'dodge' }
  | { readonly kind: 'choose' }
  /** `stops` says where each cursor that has been stopped is, from 0 to 1. */
  | { readonly kind: 'aim'; readonly cursors: number; readonly stops: readonly number[] }
  | { readonly kind: 'art'; readonly play: ArtPlay }
  /** A blow sinks in. `stops` is empty if it was an Art's. */
  | { readonly kind: 'strike'; readonly result: StrikeResult; readonly stops: readonly number[] }
  | { readonly kind: 'mend' }
  /** The foe has set its dare, and waits for a press. */
  | { readonly kind: 'talk' }
  | { readonly kind: 'phaseShift' }
  /** `result` is the last blow, or null if there was none, as in a trial. */
  | { readonly kind: 'won'; readonly result: StrikeResult | null }
  | { readonly kind: 'spared' }
  | { readonly kind: 'lost' };

export interface BattleState extends CombatState {
  step: BattleStep;
  /** In grazes, of which a few make a pip. */
  resolve: number;
  /** Each stops one hit. */
  shields: number;
  hasMended: boolean;
  /** An Art has landed, and the wave after it has yet to begin. */
  isArtLingering: boolean;
  /** Ticks left of a wave at half speed, and of reflecting. No ability cuts either short. */
  lullTicks: number;
  mirrorTicks: number;
  /** In this wave. A hit that a shield stopped is still a touch. */
  waveGrazes: number;
  wasTouched: boolean;
  /** The wave that follows the player's turn, as an index into the repertoire. */
  nextWave: number;
  /** The dare that has been set, from Talk until the end of its wave. */
  dare: DareState | null;
  hasPassedDare: boolean;
  /** A boss's phase, from 0. */
  bossPhase: number;
  /** The turn in which the present phase began. */
  phaseTurn: number;
  staging: Staging;
  /** The ids of its waves so far. */
  wavesMet: readonly string[];
  /** Where a boss has touched the soul so far. */
  soreSpots: readonly Point[];
}

export type DescentEvent =
  | { readonly kind: 'turnBegan' | 'dareSet' | 'darePassed' | 'dareFailed' | 'spared' }
  /** A boss has hit the soul on a spot where it had touched it before. */
  | { readonly kind: 'spotStruck' }
  | { readonly kind: 'allyJoined'; readonly foeId: string }
  /** The ally has shot down a bullet. */
  | { readonly kind: 'allyShot'; readonly at: Point }
  | { readonly kind: 'chose'; readonly choice: Choice }
  | { readonly kind: 'cursorStopped'; readonly grade: Grade }
  /** One part of an Art has been played: a beat, an arrow, a wisp. */
  | { readonly kind: 'artStep'; readonly grade: Grade; readonly at: Point }
  | { readonly kind: 'pipFilled'; readonly pips: number }
  /** A dare has come a step nearer; a shield has taken a hit; a bullet has been eaten or burst. */
  | { readonly kind: 'dareStep' | 'shieldBroke' | 'destroyed'; readonly at: Point }
  | {
      readonly kind: 'relicActed';
      readonly relicId: string;
      readonly look: RelicLook;
      readonly at: Point;
      /** How far it reached, in units, or 0. */
      readonly radius: number;
    }
  /** The boss begins a gesture. Its bullets leave `at` in `ticks`, which need not be whole. */
  | {
      readonly kind: 'gestured';
      readonly gesture: Gesture;
      readonly at: Point;
      readonly ticks: number;
    };

/** Damage that relics deal from the arena comes as `reflected`. */
export type BattleEvent = FightEvent | DescentEvent;

/** A relic in a battle. Its state is `state.effects[slot]`. */
export interface RelicInPlay {
  readonly relic: Relic;
  readonly power: number;
  readonly slot: number;
}

export interface Battle extends Combat {
  readonly setup: BattleSetup;
  readonly act: Act;
  /** As it is met here: in its fiercer form, or at the head of its pair. */
  readonly foe: Foe;
  readonly boss: Boss | null;
  readonly art: Art;
  readonly relics: readonly RelicInPlay[];
  /** The foe's own dare, and the one that it sets when the soul is not free to move. */
  readonly dares: readonly [own: Dare, fallback: Dare];
  /** The waves of each phase, in the order in which they come round. */
  readonly rotations: readonly (readonly Pattern[])[];
  readonly state: BattleState;
  /** What happened in the latest tick. */
  events: BattleEvent[];
}
