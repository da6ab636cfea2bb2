// The stage is painted and posed in its own pixels: the origin is the arena's centre, and y is down.

export const PIXELS_PER_UNIT = 60;
export const ARENA_HALF_WIDTH = 300;
export const ARENA_HALF_HEIGHT = 210;

export type Box = readonly [left: number, top: number, width: number, height: number];

/** A room is symmetrical, so only its right half is baked. Its outer edges fade to one colour. */
export const ROOM_BOX: Box = [0, -620, 880, 1300];
/** For a room whose sides differ. */
export const WHOLE_ROOM_BOX: Box = [-880, -620, 1760, 1300];

export interface Part {
  /** What is kept of the drawing, whose origin is the part's pivot. */
  readonly box: Box;
  /** Where that lies in the atlas, in stage pixels. */
  readonly left: number;
  readonly top: number;
}

export interface Atlas<Name extends string> {
  readonly parts: Readonly<Record<Name, Part>>;
  readonly width: number;
  readonly height: number;
}

/** Some boxes within a part's own, which leave out its empty corners. */
export function slice({ box, left, top }: Part, boxes: readonly Box[]): readonly Part[] {
  return boxes.map((each) => ({
    box: each,
    left: left + each[0] - box[0],
    top: top + each[1] - box[1],
  }));
}

const ATLAS_WIDTH = 1130;
const GUTTER = 4;

/** Shelves the parts, tallest first. The baker and the game both call it, and so they agree. */
export function packAtlas<Name extends string>(boxes: Record<Name, Box>): Atlas<Name> {
  const names = (Object.keys(boxes) as Name[]).sort((a, b) => boxes[b][3] - boxes[a][3]);
  const parts = {} as Record<Name, Part>;
  let [left, top, bottom] = [GUTTER, GUTTER, 0];
  for (const name of names) {
    const box = boxes[name];
    if (left + box[2] + GUTTER > ATLAS_WIDTH) [left, top] = [GUTTER, bottom];
    parts[name] = { box, left, top };
    left += box[2] + GUTTER;
    bottom = Math.max(bottom, top + box[3] + GUTTER);
  }
  return { parts, width: ATLAS_WIDTH, height: Math.ceil(bottom / 10) * 10 };
}
