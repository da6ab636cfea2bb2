import type { Fighter } from '../fighter';
import type { Pattern, Volley } from '../pattern';
import type { Boss } from './boss';
import type { DareId } from './dare';

export type Meeting = 'spared' | 'felled' | 'fellTo';

/** A fighter as it is met in the Descent. */
export interface Foe {
  readonly fighter: Fighter;
  readonly boss?: Boss;
  /** Where its special's own name, or line, would not do for a relic. */
  readonly keepsake?: { readonly name?: string; describe?(power: number): string };
  readonly dareId: DareId;
  /** Waves that it has only in the Descent, besides its fighter's. */
  readonly waves?: readonly Pattern[];
  /** Waves of its own that leave no room for that dare. */
  readonly busyWaves?: readonly Pattern[];
  /** What it says on setting each of its dares, on how one went, and on being spared. */
  readonly lines: Readonly<Record<'dare' | 'fallback' | 'passed' | 'failed' | 'spared', string>>;
  /** What it says on joining a boss's wave, on the player's side. */
  readonly rally?: string;
  /** What it says during its waves, in turn. A boss's waves have lines of their own. */
  readonly taunts: readonly string[];
  /** What it says on landing a hit. */
  readonly jeer: string;
  /** What it opens with, by how its last meeting with the player ended. */
  readonly greetings: Readonly<Record<Meeting, string>>;
}

/** What a fighter becomes deeper down. */
export interface FierceForm {
  readonly name: string;
  readonly tagline: string;
  /** What it opens with, unless it remembers the player. */
  readonly line: string;
  /** It fires these on top of each of its open waves. */
  readonly volleys: readonly Volley[];
}

/** Two foes who fight together, on one health bar. The dare is the lead's. */
export interface Pair {
  readonly leadId: string;
  readonly partnerId: string;
  readonly name: string;
  readonly tagline: string;
  /** What the lead opens with, and then what it says during its waves, in turn. */
  readonly line: string;
  readonly taunts: readonly string[];
  readonly waves: readonly Pattern[];
  /** Those of them that leave no room for the dare. */
  readonly busyWaves?: readonly Pattern[];
}
