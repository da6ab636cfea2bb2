import { Frequency, type InputNode } from 'tone';
import type { Cue, Note } from './cue';
import type { Patch, Pitched, Sound } from './instruments';
import type { Sampler } from './sampler';
import { VoicePool } from './voice-pool';

const RELEASE_SECONDS = 0.08;
/** The same cue twice within this would only be louder. */
const MERGE_SECONDS = 0.03;
const BEEP: Patch = {
  wave: 'triangle',
  gain: 1,
  envelope: { attack: 0.004, decay: 0.12, sustain: 0.4, release: RELEASE_SECONDS },
};

/** One sound of a cue, and when it plays, in seconds. */
interface Layer {
  readonly sound: Sound;
  readonly at: number;
  readonly seconds: number;
}

function pitched({ pitch, seconds, level, glideTo = pitch }: Note): Pitched {
  const glide = { hertz: Frequency(glideTo).toFrequency(), seconds };
  return { hertz: Frequency(pitch).toFrequency(), seconds, level, glide };
}

function layersOf({ notes = [], bursts = [], clangs = [] }: Cue): Layer[] {
  const layer = ({ at = 0, seconds }: Pick<Note, 'at' | 'seconds'>, sound: Sound) => ({
    sound,
    at,
    seconds: seconds + RELEASE_SECONDS,
  });
  return [
    ...notes.map((note) => layer(note, { kind: 'note', patch: BEEP, note: pitched(note) })),
    ...bursts.map((burst) => layer(burst, { kind: 'burst', shape: BEEP.envelope, burst })),
    ...clangs.map(({ harshness, ...note }) =>
      layer(note, { kind: 'clang', release: RELEASE_SECONDS, note: pitched(note), harshness }),
    ),
  ];
}

/** A fixed number of voices that plays cues, however many are asked for at once. */
export class EffectsRack {
  private readonly voices: Record<Sound['kind'], VoicePool> = {
    note: new VoicePool(10),
    burst: new VoicePool(3),
    clang: new VoicePool(4),
  };
  private readonly known = new WeakMap<Cue, { layers: Layer[]; lastPlayed: number }>();

  constructor(
    private readonly sampler: Sampler,
    private readonly output: InputNode,
  ) {}

  prepare(cues: readonly Cue[]): void {
    this.sampler.prepare(cues.flatMap((cue) => this.entryOf(cue).layers.map(({ sound }) => sound)));
  }

  play(cue: Cue, time: number): void {
    const entry = this.entryOf(cue);
    if (time - entry.lastPlayed < MERGE_SECONDS) return;
    entry.lastPlayed = time;
    for (const { sound, at, seconds } of entry.layers)
      if (this.voices[sound.kind].take(time + at, seconds))
        this.sampler.play(sound, this.output, time + at);
  }

  private entryOf(cue: Cue) {
    const entry = this.known.get(cue) ?? { layers: layersOf(cue), lastPlayed: -Infinity };
    this.known.set(cue, entry);
    return entry;
  }
}
