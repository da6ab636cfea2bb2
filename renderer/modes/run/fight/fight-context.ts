import type { AssistName } from '../../../../game/core/assists';
import type { Save } from '../../../../game/profile/save';
import type { Checkpoint } from '../../../../game/run/checkpoint';
import type { FightEvent } from '../../../../game/run/events';
import type { Fight } from '../../../../game/run/fight';
import type { FightSetup } from '../../../../game/run/fight-setup';
import type { RenderState } from '../../../../game/run/simulation/render-state';

export interface ControlNames {
  readonly move: string;
  readonly confirm: string;
  readonly focus: string;
}

/** Why a fight is being fought, and so what comes of it. */
export interface FightContext {
  readonly setup: FightSetup;
  readonly title: string;
  /** Its own share of full speed, on top of the assist's. */
  readonly speed?: number;
  readonly showsGhost?: boolean;
  /** What giving up costs. Without it, leaving is free. */
  readonly stakes?: string;
  /** The stakes hold even before the fight has begun. */
  readonly isUnderWay?: boolean;
  /** Shown under "Victory". */
  readonly spoils?: string;
  /** Finishes "Press Space to…", after a win and after a loss. */
  readonly wayOn: Readonly<Record<'won' | 'lost', string>>;
  /** Runs in the very tick of the event, so that quitting loses nothing. */
  record(save: Save, event: FightEvent, fight: Fight, assists: AssistName[]): Save;
  /** For a fight that outlasts a quit: how far it had got, and how to store how far it gets. */
  readonly checkpoint?: Checkpoint | null;
  keep?(save: Save, checkpoint: Checkpoint): Save;
  /** Takes the place of the enemy's lines. */
  coach?(renderState: RenderState, controls: ControlNames): string | null;
  onEnd(fight: Fight): void;
  onLeave(): void;
}
