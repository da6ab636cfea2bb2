import { anvil, bell, bones, musicBox, struckMetal, toyPiano } from './bars-and-bells';
import { drone, strings, stringsShort } from './bowed';
import { choir, choirOo } from './choir';
import { crash, gong, hat, openHat, ride } from './cymbals';
import { clap, kick, snare } from './drum-machine';
import { frameDrum, frameSlap, kitKick, kitSnare, rim, shime, taiko, tom } from './drums';
import { guitar, powerChord } from './guitars';
import type { Instrument } from './instrument';
import { organ, organFlute, organReed } from './organ';
import { koto, shamisen, slapBass } from './plucked';
import { fmBass, fmBell, riser, sawLead, sawPad, sawPluck } from './synths';
import { brass, shakuhachi } from './winds';

const MODELS = {
  bones,
  musicBox,
  toyPiano,
  struckMetal,
  bell,
  anvil,
  strings,
  stringsShort,
  drone,
  choir,
  choirOo,
  hat,
  openHat,
  ride,
  crash,
  gong,
  kick,
  snare,
  clap,
  taiko,
  shime,
  rim,
  frameDrum,
  frameSlap,
  kitKick,
  kitSnare,
  tom,
  guitar,
  powerChord,
  organ,
  organFlute,
  organReed,
  koto,
  shamisen,
  slapBass,
  sawLead,
  sawPad,
  sawPluck,
  fmBass,
  fmBell,
  riser,
  shakuhachi,
  brass,
};

export type InstrumentId = keyof typeof MODELS;

export const INSTRUMENTS: Record<InstrumentId, Instrument> = MODELS;
