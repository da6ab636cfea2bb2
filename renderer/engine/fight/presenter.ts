import type { Stamped } from '../../../game/core/simulation';
import type { Music } from '../audio/band';
import type { Cue } from '../audio/cue';
import type { FightFrame } from './fight-frame';

/** Draws a fight. It reads the state and reacts to events, changes neither, and knows actors by id. */
export interface Scene<State, Event> {
  /** After every tick. The state may be a clone of the last. */
  follow(state: State, events: readonly Stamped<Event>[]): void;
  draw(frame: FightFrame): void;
  dispose(): void;
}

export interface Rumble {
  /** Whose pad. A bot has no seat. */
  readonly seat: number | null;
  readonly strength: number;
  readonly milliseconds: number;
}

/** All that a mode adds to the host: events in, and picture, sound and HUD out. */
export interface Presenter<State, Event> {
  /** The fight waits while there is none. */
  readonly scene: Scene<State, Event> | null;
  cueFor(state: State, event: Event): Cue | undefined;
  rumblesFor(state: State, event: Event): readonly Rumble[];
  musicFor(state: State): Music;
  /** Changes whenever the music does, or anything that the HUD writes out. Meters move without it. */
  hudKey(state: State): string;
}
