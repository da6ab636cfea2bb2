// Runs in a page.
import { Offline } from 'tone';
import { MixGraph } from '../../../renderer/audio/mix-graph';
import { UI_CUES } from '../../../renderer/audio/ui-cues';
import { RUN_CUES } from '../../../renderer/run/sound/cues';

const CUES = { ...UI_CUES, ...RUN_CUES };
const FULL = { master: 1, music: 1, effects: 1 };

async function peakOf(cues, volumes = FULL) {
  const buffer = await Offline(() => {
    const { effects } = new MixGraph(volumes);
    for (const cue of cues) effects.play(cue, 0.01);
  }, 2);
  return buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

export async function peaks() {
  const each = {};
  for (const [name, cue] of Object.entries(CUES)) each[name] = await peakOf([cue]);
  const all = Object.values(CUES);
  // Copies, so that none is merged with its twin before it reaches a voice.
  const fifty = Array.from({ length: 50 }, (_, index) => ({ ...all[index % all.length] }));
  return { each, fifty: await peakOf(fifty), muted: await peakOf(fifty, { ...FULL, effects: 0 }) };
}
