import type { Move } from '../body/move';
import type { Stance } from '../body/stance';
import type { Fighter } from './fight';
import type { Technique } from './technique';

export interface Ability {
  readonly technique: Technique;
  readonly cooldownSeconds: number;
  /** Whether a computer player would use it now, so many metres from its target. */
  suits(metres: number, self: Fighter, target: Fighter): boolean;
}

/** With a bow, Heavy is held to draw and let go to shoot. */
export interface Bow {
  readonly draw: Move;
  readonly loose: Technique;
  /** At full draw. */
  readonly damage: number;
}

/** One way of fighting. Ren's two stances are forms, and so are a boss's phases. */
export interface Form {
  readonly name: string;
  readonly stance: Stance;
  /** Running, in metres a second. */
  readonly speed: number;
  /** Each is a chain. A heavy attack that follows others takes a later place in its own. */
  readonly light: readonly Technique[];
  readonly heavy: readonly Technique[];
  readonly bow?: Bow;
  readonly ability: Ability;
}

/** How a computer player uses a kit. */
export interface Temperament {
  readonly footwork: 'presses' | 'circles' | 'flanks' | 'holdsCentre' | 'keepsRange';
  /** Scales the wait between attacks. */
  readonly patience: number;
  /** The share of its attacks that open with a heavy blow, and of its answers that are dodges. */
  readonly heavies: number;
  readonly dodges: number;
}

export interface Kit {
  /** Saves and figures go by this. */
  readonly id: string;
  readonly name: string;
  readonly epithet: string;
  readonly description: string;
  /** Soldiers come in crowds. One that is picked for a team is made much stronger. */
  readonly rank: 'hero' | 'soldier' | 'boss';
  /** For a boss that is a hero at bay, that hero's id. */
  readonly heroId?: string;
  /** Its height over 1.81 m. */
  readonly size: number;
  readonly hp: number;
  /** How much damage its block can take. It comes back. */
  readonly guard: number;
  /** A boss goes through these as it is worn down. */
  readonly forms: readonly Form[];
  readonly temperament: Temperament;
  /** Only a kit that has these has Ghost Mode. Its blows take them in turn. */
  readonly finishers?: readonly Technique[];
  /** Scales a blow of its own. */
  damageScale?(self: Fighter, victim: Fighter): number;
}

export function techniquesOf({ forms, finishers = [] }: Kit): Technique[] {
  const ofForms = forms.flatMap(({ light, heavy, bow, ability }) => [
    ...light,
    ...heavy,
    ...(bow ? [bow.loose] : []),
    ability.technique,
  ]);
  return [...new Set([...ofForms, ...finishers])];
}
