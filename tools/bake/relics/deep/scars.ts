import { at, both, fill, stroke } from '../../kit/paint';
import { alpha, dyed, type Tone } from '../../kit/palette';
import { box, mirrored, oval, pentacle } from '../../kit/paths';
import { CORK, EBONY, ENAMEL, GILT, IVORY, NIGHT, SILVER } from '../materials';
import {
  button,
  type Drawing,
  deathsHead,
  drop,
  etch,
  glint,
  heart,
  part,
  pin,
  shine,
  stitches,
  studs,
} from '../parts';

function strip(tone: Tone, detail: () => void): void {
  part('M-38 -14H38C55 -14 55 14 38 14H-38C-55 14 -55 -14 -38 -14Z', tone, 3.4, detail);
}

function plaster(colour: string): void {
  at(0, 0, 0.85, 1, () =>
    strip(ENAMEL, () => both(() => fill(pentacle(27, -4, 5.6) + pentacle(40, 3, 5.6), GILT.base))),
  );
  at(0, 0, -0.62, 1, () => {
    strip({ ...CORK, base: '#ffc898' }, () => {
      both(() => {
        for (const y of [-7, 0, 7]) studs(`M${y ? 23 : 26} ${y}H45`, CORK.shade, 1.8, 5.4);
      });
      shine('M-44 -7Q-42 -11 -24 -11');
    });
    part('M40 14Q38 4 50 2Q49 12 40 14Z', IVORY, 1);
    part(box(-17, -11, 34, 22), IVORY, 2, () =>
      stitches(box(-14.5, -8.5, 29, 17), CORK.shade, 0.7),
    );
  });
  part(heart(10), dyed(colour), 2.4, () => shine('M-6.6 -3Q-6 -6 -3 -6'));
  drop(2, 38, 5, dyed(colour));
  glint(2, -36, 9);
}

function pincushion(colour: string): void {
  const heads = [ENAMEL, GILT, IVORY, dyed('#a67cff'), ENAMEL];
  for (const [i, head] of heads.entries()) pin(0, 12, -2.6 + i * 0.5, 50 + (i % 2) * 5, head);
  part('M-22 34H22L28 45H-28Z', GILT, 2, () => studs('M-22 41H24', GILT.shade));
  part(mirrored('M0 -12C24 -22 40 -6 38 12C36 32 16 38 0 37'), dyed(colour), 7, () => {
    both(() => {
      fill('M0 -10C16 -6 18 24 6 38H18C34 22 32 -10 4 -12Z', alpha(IVORY.base, 0.9));
      etch('M0 -10C16 -6 18 24 6 38M4 -12C32 -10 34 22 18 36', 2.2);
      stitches('M0 -10C16 -6 18 24 6 38M4 -12C32 -10 34 22 18 36', GILT.base);
    });
    shine('M-32 6Q-30 -6 -20 -10', 2.2, 0.7);
  });
  at(0, -10, 0, [1, 0.55], () => part(pentacle(0, 0, 21), dyed('#38c078'), 2));
  button(0, -11, 4.6, GILT);
  pin(-14, 14, -2.5, 22, GILT);
  pin(16, 16, -0.5, 24, IVORY);
}

function blackRibbon(colour: string): void {
  const silk = { ...EBONY, base: '#403468', rim: '#d8c8ff' };
  both(() => {
    const tail = 'M-2 -6C14 4 14 22 36 36L24 37L22 48C4 32 2 14 -8 0Z';
    const loop = 'M0 -10C14 -42 48 -44 46 -16C46 8 18 6 0 -4Z';
    for (const d of [tail, loop]) {
      part(d, silk, 4, () => {
        stroke(d, SILVER.base, 3.4);
        fill('M4 -8Q22 -24 36 -14Q22 -6 4 -8Z', NIGHT);
        shine('M16 -24Q26 -35 37 -31M12 16Q15 25 21 31', 2, 0.5);
      });
    }
  });
  part(oval(0, -7, 15, 18), GILT, 2, () => studs(oval(0, -7, 13, 16), GILT.shade, 1.2, 3));
  part(oval(0, -7, 10.6, 13.6), dyed(colour), 3);
  deathsHead(0, -8, 8, colour);
  drop(0, 24, 4.4, IVORY);
  glint(36, -36, 7);
}

export const DEEP_SCARS: Record<string, Drawing> = {
  'sticking-plaster': plaster,
  pincushion,
  'black-ribbon': blackRibbon,
};
