import { JACK_ATLAS } from '../../../renderer/modes/run/descent/jack/parts';
import type { Picture } from '../kit/picture';
import { blast, SHERBET } from '../rigs/fire';
import { atlas } from '../stage/pictures';
import { crankArm, crankHandle, lintel, post } from './jack-box';
import { fist } from './jack-hands';
import { BEADS, horn, wire } from './jack-horn';
import { coilSheen, collar, farCoil, nearCoil, socket } from './jack-springs';
import { MOTH_WORKS } from './moth-lanterns';

const jack = atlas(JACK_ATLAS, {
  lintel,
  post,
  nearCoil,
  farCoil,
  coilSheen,
  horn: () => horn(false),
  litHorn: () => horn(true),
  socket,
  collar,
  slackFist: () => fist(0),
  tightFist: () => fist(1),
  spit: () => blast(SHERBET),
  wire,
  ...BEADS,
  crankArm,
  crankHandle,
});

export const PICTURES: Record<string, Picture> = {
  jack: { ...jack, density: 1.6, quality: 0.8 },
  moth: MOTH_WORKS,
};
