import { diamond, oval } from './paths';
import { INK, type Part, type Pen } from './pen';

/** `lid`: 0 open to 1 shut. `slant`: positive frowns. */
interface Eye {
  lid: number;
  slant: number;
  size?: number;
  /** Closes the eye to a line that curves up by this much. */
  arch?: number;
  wince?: boolean;
}

const pair = (eye: Eye): [Eye, Eye] => [eye, eye];

const MOODS = {
  stern: pair({ lid: 0.27, slant: 0.26 }),
  fury: pair({ lid: 0.34, slant: 0.62, size: 1.08 }),
  level: pair({ lid: 0.42, slant: 0.06 }),
  sad: pair({ lid: 0.24, slant: -0.42, size: 1.05 }),
  wide: pair({ lid: 0, slant: 0, size: 1.14 }),
  serene: pair({ lid: 0.42, slant: -0.2 }),
  sharp: pair({ lid: 0.44, slant: 0.42 }),
  wild: [
    { lid: 0, slant: 0, size: 1.15 },
    { lid: 0.36, slant: 0.45 },
  ],
  curious: [
    { lid: 0.36, slant: -0.15, size: 0.88 },
    { lid: 0, slant: 0, size: 1.1 },
  ],
  sly: [
    { lid: 0.46, slant: 0.05 },
    { lid: 0.24, slant: -0.25 },
  ],
  hurt: pair({ lid: 0, slant: 0, wince: true }),
  shut: pair({ lid: 0, slant: 0, arch: -7 }),
  glad: pair({ lid: 0, slant: 0, arch: 13 }),
  wink: [
    { lid: 0.04, slant: 0 },
    { lid: 0, slant: 0, arch: 13 },
  ],
} satisfies Record<string, [Eye, Eye]>;

export type Mood = keyof typeof MOODS;

/** Draws both eyes; the far one is narrower to turn the head three-quarters. */
export function eyes(
  pen: Pen,
  mood: Mood,
  y: number,
  rx: number,
  ry: number,
  pupil: (rx: number, ry: number) => void,
  lash = false,
): void {
  MOODS[mood].forEach(({ lid, slant, size = 1, arch, wince }: Eye, far) => {
    const width = rx * size * (far ? 0.86 : 1);
    const height = ry * size;
    const top = -height + lid * 2 * height - (lid ? 0 : 2);
    const slope = slant * (far ? -1 : 1);
    pen.at(far ? 22 : -9, y, 0, 1, () => {
      if (arch) return pen.line(`M${-width} 3Q0 ${3 - arch} ${width} 3`, INK, 4.4);
      if (wince) return pen.line(far ? 'M7 -7L-6 0L7 6' : 'M-8 -7L7 0L-8 6', INK, 4);
      pen.inside(`M-20 ${top - slope * 20}L20 ${top + slope * 20}V30H-20Z`, () => {
        pen.flat(oval(0, 0, width, height), INK);
        pen.inside(oval(0, 0, width - 0.8, height - 0.8), () =>
          pen.at(1.4, lid * height * 0.62, 0, 1, () => pupil(width, height)),
        );
      });
      if (lash && lid)
        pen.line(
          `M${-width - 2} ${top - slope * (width + 2)}L${width + 2} ${top + slope * (width + 2)}`,
          INK,
          2.8,
        );
    });
  });
}

const SKULL =
  'M-38 -2C-38 -26 -21 -39 1 -39C23 -39 39 -25 39 -3C39 10 35 19 27 23' +
  'L26 32Q25 37 20 37H-6Q-11 37 -12 32L-13 25C-29 22 -38 13 -38 -2Z';

const JAWS = {
  shut: (pen) => pen.line('M-2 30V37M7.5 30V37M17 30V37', INK, 2.2),
  buck: (pen) => {
    pen.flat('M-13 29Q7 34 27 27V39H-13Z', INK);
    pen.flat('M0 30H7V39H0ZM9 30H16V39H9Z', pen.tones.bone.base);
  },
  open: (pen) => {
    pen.solid('M-14 25L-12 43Q-10 49 -3 49H18Q25 49 26 43L28 23Q8 31 -14 25Z', 'bone', 4);
    pen.flat('M-13 26Q8 32 27 24L23 38Q8 45 -9 39Z', INK);
    pen.flat('M-6 26H0V34H-6ZM2 27H8V35H2ZM10 27H16V35H10ZM18 25H23V33H18Z', pen.tones.bone.base);
  },
  fangs: (pen) => pen.line('M-11 29L-4 34L1 28L7.5 34L14 28L19 34L25 28', INK, 2.4),
  moustache: (pen) =>
    pen.solid(
      'M8 24Q-2 20 -9 26Q-15 29 -20 22Q-18 38 -4 34Q4 32 8 28' +
        'Q12 32 19 33Q32 35 33 21Q28 28 23 25Q16 20 8 24Z',
      'accent',
      3,
    ),
} satisfies Record<string, Part>;

const skull =
  (mood: Mood, jaw: keyof typeof JAWS = 'shut'): Part =>
  (pen) => {
    pen.solid(SKULL, 'bone', 8);
    eyes(pen, mood, 2, 12, 13, () => {
      pen.lit(diamond(0, 0, 4, 5));
      pen.flat(diamond(0, 0, 1.8, 2.3), pen.bright);
    });
    pen.flat('M8 14L12 22H4Z', INK);
    JAWS[jaw](pen);
  };

const MOUTHS = {
  set: 'M3 25Q8 22.5 13 24.5',
  smirk: 'M2 24Q10 27 16 20.5',
  wobble: 'M2 25Q5 21.5 8 24Q11 26 13 23',
  flat: 'M4 24H12',
  shout: 'M1 22Q8 19 16 21Q15 30 8 30Q2 29 1 22Z',
  gasp: oval(8, 26, 5.5, 5.5),
  laugh: 'M0 20Q8 22 17 19Q16 30 8 30Q1 29 0 20Z',
};

const child =
  (mood: Mood, mouth: keyof typeof MOUTHS): Part =>
  (pen) => {
    pen.solid(oval(1, 0, 38, 35.5), 'skin', 7);
    pen.solid(oval(-35, 10, 6, 7), 'skin', 3);
    const iris = (width: number, height: number) => {
      pen.flat(oval(-1, height * 0.1, width * 0.76, height * 0.68), pen.accent);
      pen.flat(oval(-0.4, -height * 0.16, width * 0.62, height * 0.6), INK);
      pen.flat(diamond(1.8, -2.4, 2.8, 3.2), '#ffffff');
    };
    eyes(pen, mood, 7, 8.6, 11.5, iris, true);
    const path = MOUTHS[mouth];
    if (path.endsWith('Z')) {
      pen.flat(path, INK);
      pen.inside(path, () => pen.flat(oval(8, 30, 6, 4.5), pen.accent));
    } else pen.line(path, INK, 2.2);
  };

export const EXPRESSIONS = ['calm', 'blink', 'fierce', 'hurt', 'glad'] as const;
export type Expression = (typeof EXPRESSIONS)[number];
export type Face = Readonly<Record<Expression, Part>>;

export function skullFace(mood: Mood, jaw: keyof typeof JAWS = 'shut'): Face {
  const wideJaw = jaw === 'moustache' ? jaw : 'open';
  return {
    calm: skull(mood, jaw),
    blink: skull('shut', jaw),
    fierce: skull('fury', jaw),
    hurt: skull('hurt', wideJaw),
    glad: skull('glad', wideJaw),
  };
}

export function childFace(mood: Mood, mouth: keyof typeof MOUTHS): Face {
  return {
    calm: child(mood, mouth),
    blink: child('shut', mouth),
    fierce: child('fury', 'shout'),
    hurt: child('hurt', 'gasp'),
    glad: child('glad', 'laugh'),
  };
}
