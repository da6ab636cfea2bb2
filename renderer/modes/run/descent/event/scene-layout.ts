// A scene is 1280 × 720 units. The baker cuts each piece to the box at which it is shown.

/** A piece rocks this far to each side of where it was drawn. */
export interface Sway {
  readonly seconds: number;
  /** What it turns and swells about. Its middle, unless told. */
  readonly pivot?: readonly [x: number, y: number];
  readonly degrees?: number;
  readonly slide?: readonly [x: number, y: number];
  readonly swell?: readonly [x: number, y: number];
  /** The share of its opacity that it loses at one end. */
  readonly fade?: number;
  /** It jumps about as a flame does. */
  readonly flickers?: boolean;
}

/** Where a piece goes in answer to a choice. It turns and grows about its sway's pivot. */
export interface Pose {
  readonly slide?: readonly [x: number, y: number];
  readonly degrees?: number;
  readonly scale?: readonly [x: number, y: number];
}

export interface Piece {
  readonly box: readonly [left: number, top: number, width: number, height: number];
  readonly sway?: Sway;
  /** The path of a picture that several scenes share. */
  readonly picture?: string;
  /** By the id of the choice that has the focus, or that was taken. */
  readonly poses?: Readonly<Record<string, Pose>>;
  /** It is seen only in one of its poses. */
  readonly isShy?: boolean;
  /** The choice that takes it out of the picture. */
  readonly takenBy?: string;
}

/** The choice that a scene answers to. */
export interface Cue {
  readonly choiceId: string;
  readonly isTaken: boolean;
}

export interface SceneLayout<Name extends string = string> {
  /** From back to front. */
  readonly pieces: Readonly<Record<Name, Piece>>;
  /** Where the fighter's feet are. */
  readonly fighter: readonly [x: number, y: number];
  /** The colour of its light, and of the motes that rise through it. */
  readonly accent: string;
}

export const WHOLE: Piece = { box: [0, 0, 1280, 720] };
