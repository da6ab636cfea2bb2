// What a foe grips and stokes its hopper with. Each hangs straight down from the grip to the fire.
import { HELD } from '../../../renderer/modes/run/descent/stage/rig';
import { skull } from '../kit/bones';
import { at, both, fill, linear, lit, solid, stroke, wash } from '../kit/paint';
import { alpha, BRASS, EMBER, FLAME, INK, type Tone } from '../kit/palette';
import { along, box, type Curve, mirrored, oval, range } from '../kit/paths';
import { braid, HEAVY, spike } from './cloth';
import type { Drawing, Dyes, Implement } from './costume';
import { gem } from './head-parts';
import { ablaze, band, IRON, slab, upright, WHITE_HEAT, WOOD } from './materials';
import { sparks } from './streams';

const REACH = Math.hypot(HELD.hopperX, HELD.hopperY);

export const weapon = (draw: Drawing, stream = sparks): Implement => ({
  hold: 'gripping',
  draw,
  stream,
});

/** Whatever is near the fire glows with it. */
export const redHot = () =>
  wash(linear(0, REACH - 90, 0, REACH, alpha(EMBER, 0), alpha(EMBER, 0.8), WHITE_HEAT));

function rod(top: number, bottom: number, material: Tone): void {
  upright(slab(-11, top, 11, bottom), material, 11, redHot);
  for (const y of [-66, 62]) band(y, 8, 15, BRASS);
}

function blade(d: string, edge: string, { steel }: Dyes): void {
  const detail = () => {
    stroke(edge, steel.shade, 23);
    stroke(edge, '#dfe8ff', 19);
    redHot();
  };
  solid(d, { ...steel, base: '#4c5490' }, 6, { ...HEAVY, detail });
}

function runes(curve: Curve): void {
  for (const i of range(5)) {
    const rune = i % 2 ? 'M-5 -6L0 6L5 -6' : 'M-5 0L0 -7L5 0L0 7Z';
    at(...along(curve, i / 5), 0.9 - i * 0.08, () => lit(EMBER, 7, () => stroke(rune, FLAME, 2.2)));
  }
}

export const WEAPONS = {
  lantern: weapon(({ steel }) => {
    const glass = mirrored('M0 96L36 96L27 156L0 156');
    rod(-72, 76, IRON);
    fill(glass, ablaze(0, 130, 64));
    braid(`${glass}M-14 96L-10 156M14 96L10 156`, 3.4);
    solid(mirrored('M0 62Q14 86 50 90L42 101L0 101'), steel, 6, HEAVY);
    solid(mirrored('M0 153L34 153L28 164Q10 168 6 186L0 186'), steel, 5, HEAVY);
  }),
  cane: weapon((dyes) => {
    rod(-66, REACH, { ...IRON, base: '#282440' });
    band(132, 9, 15, BRASS);
    both(() => spike([4, 76, 30, 56, 46, 74, 40, 112], 11, dyes.lining));
    skull(0, -74, 21, BRASS, 0, FLAME);
    gem(0, 78, 6, dyes.lining.base);
  }),
  halberd: weapon((dyes) => {
    const edge = 'M62 54Q108 110 62 166';
    spike([0, 108, -24, 112, -44, 104, -58, 78], 15, dyes.steel);
    blade(`${edge}Q52 128 0 124V92Q52 92 62 54Z`, edge, dyes);
    rod(-84, 140, WOOD);
    blade(mirrored(`M0 134L17 152L0 ${REACH + 6}`), `M8 140V${REACH}`, dyes);
    runes([22, 108, 40, 108, 56, 108, 80, 108]);
  }),
  scythe: weapon((dyes) => {
    const edge = 'M6 -48C56 -50 96 -10 92 76';
    blade(`${edge}C140 -20 80 -86 6 -86Z`, edge, dyes);
    runes([30, -72, 66, -66, 94, -40, 106, 0]);
    rod(-90, REACH, WOOD);
    spike([4, 72, 30, 80, 18, 110, 44, 132], 9, dyes.lining);
  }),
  torch: weapon(({ cloth, lining }) => {
    rod(-72, 90, BRASS);
    solid(oval(0, -78, 14), lining, 4);
    upright(mirrored('M0 72L12 72C16 106 40 126 26 168L0 168'), lining, 34, () => {
      for (const y of [92, 120, 148]) stroke(`M-36 ${y + 14}L36 ${y - 8}`, cloth.base, 12);
      redHot();
    });
    band(164, 10, 29, BRASS);
    fill(box(-18, 174, 36, 22), ablaze(0, 186, 30));
  }),
  greatsword: weapon((dyes) => {
    rod(-70, 70, dyes.lining);
    skull(0, -78, 17, BRASS);
    blade(mirrored(`M0 72L31 72L24 96L27 164L0 ${REACH + 10}`), `M-22 72V${REACH}`, dyes);
    stroke('M0 76V170', INK, 13);
    runes([0, 98, 0, 124, 0, 150, 0, 180]);
    both(() => spike([0, 70, 30, 60, 56, 66, 66, 102], 13, BRASS));
    gem(0, 72, 7, EMBER);
  }),
} satisfies Record<string, Implement>;
