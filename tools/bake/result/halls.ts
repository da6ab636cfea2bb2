// Where a run ends in the deeper acts, about x = 0. Each has a chest whose lid is where the Ossuary's tomb has its own.
import { fadeEdges, gloom, LID } from '../camp/hall';
import { dust } from '../kit/ossuary';
import { at, both, fill, glow, haze, linear, radial, solid, stroke } from '../kit/paint';
import { alpha, fogged, INK, mix, type Tone } from '../kit/palette';
import { box, oval, range, star } from '../kit/paths';
import { bareTree, bigWheel, railings, sky, terraces } from '../map/playground/sunset';
import {
  ball,
  block,
  bunting,
  CHERRY,
  DUSK,
  MUSTARD,
  NIGHT,
  paintAt,
  SUNSET,
  TEAL,
  teddy,
} from '../map/playground/toys';
import {
  BEECH,
  crossStitches,
  JADE,
  LILAC,
  NICKEL,
  patchwork,
  pin,
  ROSE,
  spool,
  thimble,
  VOID,
  WOAD,
  yarn,
} from '../map/seam/notions';
import { emptiness, tornSkies } from '../map/seam/skies';
import { dial } from '../minder/sky';
import { halo } from '../seamstress/halo';
import { GILT, VELVET, WALNUT } from '../seamstress/materials';
import { hang } from './cloth';

const LIGHT_Y = 232;
const GROUND_Y = 520;

function chest(wood: Tone, top: Tone, light: string, front: () => void): void {
  haze(0, 624, 520, INK, 0.9, 0.15);
  solid(box(-312, 514, 624, 96), wood, 8, { detail: front });
  haze(0, 514, 420, INK, 0.6, 0.08);
  stroke(LID, INK, 3.4);
  fill(LID, linear(0, 468, 0, 504, mix(top.base, light, 0.7), top.base));
  solid(box(-332, 504, 664, 14), top, 4, { light: [0, -1] });
  both(() => solid('M314 612V570Q292 590 272 612Z', GILT, 3));
  solid('M-15 506H15V534Q0 550 -15 534Z', GILT, 3);
  fill(`${oval(0, 522, 4)}M-2 522h4l2 13h-8Z`, INK);
}

function sunsetPark(): void {
  at(-640, 0, 0, 1, () => sky(640, GROUND_Y));
  at(0, LIGHT_Y, 0, 1, () => {
    glow(0, 0, 480, SUNSET, 0.5);
    fill(oval(0, 0, 240), radial(0, 0, 240, '#ffffff', '#fff4d0', '#ffd080', '#ff9458'));
    dial(240, alpha(DUSK, 0.75));
  });
  bigWheel(-440, 340, 110, mix(DUSK, SUNSET, 0.1));
  at(-700, 0, 0, 1.1, () => terraces(452, 20, mix(DUSK, NIGHT, 0.2), 3));
  bareTree(470, GROUND_Y, 96, mix(DUSK, NIGHT, 0.6), 4);
  fill(box(-840, GROUND_Y, 1680, 300), linear(0, GROUND_Y, 0, 720, '#8c2438', '#380c24', NIGHT));
  railings(GROUND_Y + 4, 70, mix(DUSK, NIGHT, 0.7), -840, 840);
}

export function playgroundHall(): void {
  at(640, 0, 0, 1, () => {
    sunsetPark();
    both(() => bunting([250, -30, 380, 70, 600, 70, 800, -10], 13, 30, 0.55));
    gloom(NIGHT, 0.5);
    chest(fogged(TEAL, NIGHT, 0.35), fogged(CHERRY, NIGHT, 0.25), '#ffd080', () => {
      for (const i of range(11))
        fill(
          star((i - 5) * 54, 566 + (i % 2) * 12, 15),
          fogged(paintAt(i % 2 ? 1 : 3), NIGHT, 0.3).base,
        );
      stroke(box(-298, 528, 596, 70), alpha(MUSTARD.base, 0.6), 2);
    });
    at(420, 596, 0.16, 1.05, () => teddy());
    block(508, 584, 44, 0, 0, 0.3);
    block(530, 541, 40, 2, 0.1, 0.3);
    ball(358, 600, 20, MUSTARD);
    glow(0, 640, 600, SUNSET, 0.25, 0.1);
    dust(40, '#ffb070', [-420, 20, 420, 460]);
    fadeEdges();
  });
}

export function seamHall(): void {
  emptiness(640, LIGHT_Y);
  tornSkies();
  at(640, 0, 0, 1, () => {
    at(0, LIGHT_Y, 0, 0.84, () => halo(0));
    const swell = (across: number, down: number) => across * 30 + down * 4;
    hang([0, 0, 1700, 400], () => patchwork(box(0, 0, 1700, 400), [0, 0, 1700, 400], 68, 0.25), {
      place: (across, down) => [
        (across - 0.5) * (1700 + down * 1500),
        GROUND_Y + down * (130 + down * 150) + Math.sin(swell(across, down)) * (6 + down * 10),
      ],
      relief: (across, down) => Math.cos(swell(across, down)) * 0.2 - down * 0.8,
      light: LILAC,
      shadow: VOID,
    });
    gloom(VOID, 0.45);
    chest(WALNUT, VELVET, LILAC, () =>
      crossStitches([-290, 570, -100, 570, 100, 570, 290, 570], 16, 15, 4),
    );
    at(410, 484, 0, 1, () => spool(46, 96, fogged(JADE, VOID, 0.2), fogged(BEECH, VOID, 0.3)));
    yarn(500, 574, 40, fogged(ROSE, VOID, 0.25));
    pin(512, 556, 0.4, 90, WOAD);
    at(356, 612, 0, 0.5, () => thimble(fogged(NICKEL, VOID, 0.2)));
    dust(40, '#ffd35a', [-420, 20, 420, 460]);
    fadeEdges();
  });
}
