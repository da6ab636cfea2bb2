import { JACK_ATLAS } from '../../../renderer/modes/run/descent/jack/parts';
import type { Picture } from '../kit/picture';
import { blast, SHERBET } from '../rigs/fire';
import { atlas } from '../stage/pictures';
import { coilSheen, crankArm, crankHandle, farCoil, lintel, nearCoil, post } from './jack-box';
import { pinch, wring } from './jack-hands';
import { horn, wire } from './jack-horn';
import { MOTH_WORKS } from './moth-lanterns';

const jack = atlas(JACK_ATLAS, {
  lintel,
  post,
  nearCoil,
  farCoil,
  coilSheen,
  horn: () => horn(false),
  litHorn: () => horn(true),
  slackWring: () => wring(0),
  tightWring: () => wring(1),
  slackPinch: () => pinch(0),
  tightPinch: () => pinch(1),
  spit: () => blast(SHERBET),
  wire,
  crankArm,
  crankHandle,
});

export const PICTURES: Record<string, Picture> = {
  jack: { ...jack, density: 1.6, quality: 0.8 },
  moth: MOTH_WORKS,
};
