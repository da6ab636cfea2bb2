import type { Cue } from '../../../engine/audio/cues/cue';
import { blipOf, cryOf, type Voice, voiceFor } from '../../../engine/audio/cues/voices';

/** A skull has no lips, and leaks. */
const SKULL: Voice = { hertz: 125, size: 1.05, breath: 0.3 };
const CHILD: Voice = { hertz: 270, size: 0.75, breath: 0.12 };

const OWN_VOICES: Readonly<Record<string, Voice>> = {
  organist: { hertz: 73, size: 1.3, breath: 0.2 },
  unbroken: { hertz: 92, size: 0.8, breath: 0.45 },
  minder: { hertz: 330, size: 1.1, breath: 0.05 },
  seamstress: { hertz: 165, size: 0.88, breath: 0.5 },
  jack: { hertz: 410, size: 0.66, breath: 0.04 },
  stuffing: { hertz: 104, size: 1.25, breath: 0.6 },
  moth: { hertz: 360, size: 0.62, breath: 0.85 },
  dummy: { hertz: 138, size: 1.12, breath: 0.08 },
  pedlar: { hertz: 175, size: 0.95, breath: 0.55 },
};

export interface Speaker {
  readonly id: string;
  readonly faction?: string;
}

const known = new Map<string, Record<'blip' | 'pain' | 'death', Cue>>();

/** The same cues each time, since that is what their samples are kept by. */
export function voiceOf({ id, faction }: Speaker) {
  const voice = OWN_VOICES[id] ?? voiceFor(id, faction === 'fallen' ? CHILD : SKULL);
  const cues = known.get(id) ?? {
    blip: blipOf(voice),
    pain: cryOf(voice, 'pain'),
    death: cryOf(voice, 'death'),
  };
  known.set(id, cues);
  return cues;
}
