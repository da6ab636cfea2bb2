import { BIND } from '../../../../game/body/skeleton';
import { TAU } from '../../../../game/core/maths';
import { HEAD, type Part, wear } from '../../../engine/figures/skin';
import { blankHead, INK, SKULL, strokes } from '../../../engine/figures/wardrobe/body';
import { onLoft } from '../../../engine/graphics/shapes/loft';
import { type Finish, surface } from '../../../engine/graphics/shapes/surface';

/** How far the eyes are open, and how the brows and the mouth slant, in metres. */
const MOODS = {
  keen: { open: 0.0145, brow: 0.014, mouth: 0.003 },
  kind: { open: 0.017, brow: -0.003, mouth: 0.006 },
  stern: { open: 0.01, brow: 0.02, mouth: -0.005 },
  sly: { open: 0.0095, brow: 0.006, mouth: 0.007 },
  sad: { open: 0.012, brow: -0.011, mouth: -0.003 },
} as const;

export interface Features {
  readonly skin: number;
  readonly eyes: number;
  /** A blank face is two lights, and nothing else. */
  readonly mood: keyof typeof MOODS | 'blank';
}

const EYE = { turn: 0.082, y: 0.078 } as const;
/** Round the front of the head, a metre is about this many turns. */
const TURNS_PER_METRE = 2.05;

/** An oval on each side of the face. */
function ovals(width: number, height: number, layer: number, finish: Finish, [out, up] = [0, 0]) {
  return [1, -1].map((side) =>
    surface(
      (u, v) =>
        onLoft(
          SKULL,
          side * EYE.turn + (out + Math.sin(u * TAU) * width * v) * TURNS_PER_METRE,
          EYE.y + up + Math.cos(u * TAU) * height * v,
          0.002 + layer * 0.0008,
        ),
      8,
      1,
      { frame: BIND.head, ...finish },
    ),
  );
}

export function face({ skin, eyes, mood }: Features): Part[] {
  if (mood === 'blank')
    return [
      ...blankHead(skin),
      ...wear(HEAD, ...ovals(0.021, 0.011, 0, { paint: eyes, shine: 4 })),
    ];
  const { open, brow, mouth } = MOODS[mood];
  const ink = { paint: INK, lift: 0.006 };
  return [
    ...blankHead(skin),
    ...wear(
      HEAD,
      ...ovals(0.023, open, 0, { paint: 0xffffff, shine: 1.25 }),
      ...ovals(0.0125, open * 1.02, 1, { paint: eyes, shine: 1.2 }),
      ...ovals(0.006, open * 0.6, 2, { paint: INK }),
      ...ovals(0.0038, 0.0038, 3, { paint: 0xffffff, shine: 2, isTrimming: true }, [
        0.005,
        open * 0.4,
      ]),
      ...strokes({
        ...ink,
        span: [0.036, 0.14],
        y: EYE.y + open * 0.85,
        rise: 0.002,
        thickness: 0.0062,
      }),
      ...strokes({
        ...ink,
        span: [0.026, 0.135],
        y: 0.107 - brow * 0.45,
        rise: brow,
        thickness: 0.0062,
      }),
      ...strokes({
        span: [0, 0.045],
        y: 0.014,
        rise: mouth,
        thickness: 0.0034,
        paint: 0x6a2a24,
        lift: 0.003,
      }),
      ...strokes({
        span: [0, 0.012],
        y: 0.044,
        rise: 0.002,
        thickness: 0.004,
        paint: 0x9a5a40,
        lift: 0.003,
      }),
    ),
  ];
}
