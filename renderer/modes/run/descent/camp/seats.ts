export interface Seat {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** In the picture's units. */
export const FIRE = { x: 640, y: 592 };
export const HERO: Seat = { x: 278, y: 618, size: 286 };
/** The ground is seen from so low that a step away is this much shorter than a step across. */
export const FORESHORTENING = 0.3;

const eitherSide = ([out, y, size]: readonly number[]): Seat[] =>
  [-1, 1].map((side) => ({ x: FIRE.x + side * out, y, size }));

/** Whoever speaks stands in the first. The others are logs and blankets. */
export const RING: readonly Seat[] = [
  { x: 992, y: 618, size: 282 },
  ...[
    [102, 506, 150],
    [208, 516, 160],
    [520, 584, 190],
    [196, 676, 160],
  ].flatMap(eitherSide),
];

/** They fill in this order: round the fire, then further off, and at last on whatever can be climbed. */
const SEATS: readonly Seat[] = [
  ...RING,
  ...[
    [604, 548, 136],
    [156, 420, 108],
    [250, 432, 112],
    [470, 484, 122],
    [556, 462, 112],
    [84, 100, 84],
    [436, 404, 96],
    [612, 420, 92],
    [76, 400, 90],
  ].flatMap(eitherSide),
];

/** Seats the guests in order, and has the speaker change places with whoever is in the first. */
export function seat(guestIds: readonly string[], speakerId?: string) {
  const ids = guestIds.slice(0, SEATS.length);
  if (speakerId) {
    const place = ids.indexOf(speakerId);
    if (place > 0) ids[place] = ids[0];
    ids[0] = speakerId;
  }
  return ids.map((id, place) => ({ id, place, ...SEATS[place] }));
}
