import { at, both, fill, stroke } from '../../kit/paint';
import { alpha, dyed, EMBER, FLAME, INK } from '../../kit/palette';
import { arc, box, oval, polar, poly, range, star, TAU } from '../../kit/paths';
import { BLOOD, CORK, EBONY, GILT, IVORY, LEAD, NIGHT, PURE, SILVER } from '../materials';
import {
  bead,
  type Drawing,
  deathsHead,
  drop,
  etch,
  glint,
  part,
  scroll,
  shine,
  studs,
  wire,
} from '../parts';

function loadedDie(colour: string): void {
  at(0, 0, 0.16, 1, () => {
    part('M0 -42L37 -23V22L0 43L-37 22V-23Z', IVORY, 2, () => {
      fill('M0 -3L40 -24V24L0 46Z', alpha('#78488c', 0.5));
      fill('M0 -3L-40 -24V24L0 46Z', alpha('#c08888', 0.3));
      etch('M-37 -23L0 -3L37 -23M0 -3V43', 1.2);
      shine('M-32 -22L-1 -5.4L30 -22');
    });
    at(0, -23, 0, [1.15, 0.72], () => deathsHead(0, -1, 15, colour, dyed(colour)));
    for (const i of range(6)) {
      const x = -27 + (i % 2) * 17;
      bead(x, Math.floor(i / 2) * 12.4 + x * 0.55 + 9, 4, BLOOD);
    }
    part(
      'M12 2L20 -1L23 -7L31 -6L29 4L34 12L28 22L20 21L14 29L9 20L12 12Z',
      { ...EBONY, base: NIGHT },
      1,
    );
    bead(21, 10, 8.4, LEAD);
    etch('M9 20L4 24M31 -6L34 -14M14 29L13 34', 1, 0.9);
  });
  bead(36, 36, 4.6, LEAD);
  bead(45, 26, 3, LEAD);
  glint(-36, -34, 8);
}

function hungryShears(colour: string): void {
  at(-2, 4, 0.7, 1, () => {
    part('M-4 -4C-12 -18 10 -24 0 -42C16 -32 4 -18 5 -4Z', BLOOD, 1.6);
    both(() =>
      at(0, 6, 0.42, 1, () => {
        for (const i of range(5))
          part(`M-1 ${-16 - i * 8}l${i * 0.5 - 9} -3l${9 - i * 0.5} -5Z`, IVORY, 0.8);
        wire('M0 0L-1 18', dyed(colour), 5.4);
        wire(oval(-2, 29, 9, 11.6), dyed(colour), 5);
        studs(oval(-2, 29, 9, 11.6), GILT.base, 1.6, 5);
        part('M-3 8V-62C14 -48 18 -18 7 8Z', SILVER, 3, () => {
          fill('M-4 8V-62H1V8Z', PURE);
          scroll(7, -14, -1.6, 0.8, alpha(NIGHT, 0.6));
        });
      }),
    );
    part(oval(0, 5, 10), GILT, 2);
    part('M-8 5Q0 -3 8 5Q0 13 -8 5Z', { ...BLOOD, base: '#ffe860' }, 0.6);
    fill(oval(0, 5, 1.6, 4), INK);
  });
  drop(38, 20, 4.6, BLOOD);
  drop(28, 34, 3, BLOOD);
  glint(-20, -34, 7, colour);
}

function shortFuse(colour: string): void {
  at(-7, 11, 0.6, 1, () => {
    wire('M0 -38Q-4 -46 3 -51', CORK, 3.6);
    part(box(-10, -41, 20, 13), GILT, 3, () => etch('M-5 -41v12M0 -41v12M5 -41v12'));
    part(oval(0, 0, 34), { ...LEAD, base: '#484c8c', shade: '#201c48' }, 8, () => {
      stroke('M-36 -14Q0 -32 36 -14', INK, 8.4);
      stroke('M-36 -14Q0 -32 36 -14', colour, 6.4);
      studs('M-32 -16Q0 -32 36 -14', GILT.base, 2.4, 7);
      shine(arc(0, 0, 28, 2.5, 3.3), 3, 0.7);
    });
  });
  at(-8, 16, 0.2, 1, () => {
    both(() => wire('M-17 -10L17 16', IVORY, 3));
    deathsHead(0, 0, 13, EMBER);
  });
  part(
    poly(range(16).map((i) => polar(25, -30, i % 2 ? 7 : 14 + (i % 4) * 3, (i * TAU) / 16))),
    dyed(EMBER),
    0.5,
  );
  fill(star(25, -30, 13), FLAME);
  glint(25, -30, 7);
  glint(43, -6, 5, FLAME);
  glint(0, -42, 4, FLAME);
}

export const DEEP_CURSE: Record<string, Drawing> = {
  'loaded-die': loadedDie,
  'hungry-shears': hungryShears,
  'short-fuse': shortFuse,
};
