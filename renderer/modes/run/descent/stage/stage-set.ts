import type { Object3D, Texture } from 'three';
import type { BulletField } from '../../../../../game/run/bullet-field';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import type { Graphics } from '../../../../engine/graphics/graphics';
import type { Cues } from './cues';
import type { Room } from './room';
import type { Sprites } from './sprites';

/** A battle's pictures, by name. */
export type BattleArt = Readonly<Record<string, Texture>>;

/** What is let into an arena's floor. `floor.frag` draws each. */
export type Motif = 'FLAGSTONES' | 'CHALK' | 'WEAVE' | 'HARLEQUIN' | 'BARE';

export interface Lighting {
  isLit(x: number, y: number): boolean;
}

/** Pictures that are laid over the bullets, wherever the arena is lit. */
export interface BulletDress {
  readonly sprites: Sprites;
  /** The foe's bullets of this size are parts of one thing, and so have no tails of their own. */
  readonly taillessRadius?: number;
  draw(bullets: BulletField, blend: number, lighting: Lighting): void;
}

/** A room, and whoever looms in it. `back` is behind the arena, and `front` over its bullets. */
export interface StageSet {
  readonly room: Room;
  readonly back: Sprites;
  readonly front: Sprites;
  /** What it lays on the arena's floor, under the bullets. */
  readonly onFloor?: Object3D;
  /** What is let into that floor, in place of its act's motif. */
  readonly motif?: Motif;
  readonly dress?: BulletDress;
  /** Its gestures, if its bullets are to be drawn as the notes that they play. */
  readonly musicCues?: Cues;
  /** Its foe takes up both sides of the arena, and so the fighter is seen only as the soul. */
  readonly fillsWings?: boolean;
  /** Whether it shows for itself that a bullet is about to come in at that spot, in units. */
  warnsOf?(x: number, y: number): boolean;
  react(event: BattleEvent, battle: Battle): void;
  draw(battle: Battle, seconds: number, isCalm: boolean): void;
  /** Of anything besides the room and the sprites. */
  dispose?(): void;
}

/** The addresses of a boss's pictures, and what it makes of them. */
export interface BossSet<Name extends string = string> {
  readonly pictures: Record<Name, string>;
  create(graphics: Graphics, art: Record<Name, Texture>): StageSet;
}
