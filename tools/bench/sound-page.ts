// Runs in a page.
import { Offline } from 'tone';
import type { Cue } from '../../renderer/engine/audio/cue';
import { MENU_THEME } from '../../renderer/engine/audio/menu-theme';
import { MixGraph } from '../../renderer/engine/audio/mix-graph';
import type { Theme } from '../../renderer/engine/audio/theme';
import { UI_CUES } from '../../renderer/engine/audio/ui-cues';
import { DUEL_CUES } from '../../renderer/modes/duel/sound/cues';
import { DUEL_THEMES } from '../../renderer/modes/duel/sound/themes';
import { JOURNEY_CUES } from '../../renderer/modes/journey/sound/cues';
import { JOURNEY_THEMES } from '../../renderer/modes/journey/sound/themes';
import { DESCENT_THEMES } from '../../renderer/modes/run/descent/sound/themes';
import { RUN_CUES } from '../../renderer/modes/run/sound/cues';
import { FIGHT_THEMES } from '../../renderer/modes/run/sound/themes';
import { STORM_CUES } from '../../renderer/modes/storm/sound/cues';
import { STORM_THEMES } from '../../renderer/modes/storm/sound/themes';

const under = (mode: string, cues: Record<string, Cue>) =>
  Object.fromEntries(Object.entries(cues).map(([name, cue]) => [`${mode}/${name}`, cue]));
const CUES: Record<string, Cue> = {
  ...UI_CUES,
  ...RUN_CUES,
  ...under('storm', STORM_CUES),
  ...under('duel', DUEL_CUES),
  ...under('journey', JOURNEY_CUES),
};
const THEMES: Record<string, Theme> = {
  menu: MENU_THEME,
  ...FIGHT_THEMES,
  ...DESCENT_THEMES,
  ...STORM_THEMES,
  ...DUEL_THEMES,
  ...JOURNEY_THEMES,
};
export const THEME_NAMES = Object.keys(THEMES);
const FULL = { master: 1, music: 1, effects: 1 };
const SAMPLE_RATE = 22_050;
const OPENING_SECONDS = 0.2;
const FLAT_LEVEL = 0.94;
const TAIL_SECONDS = 0.1;

async function render(seconds: number, play: (graph: MixGraph) => void, volumes = FULL) {
  const buffer = await Offline(() => play(new MixGraph(volumes)), seconds, 1, SAMPLE_RATE);
  return buffer.getChannelData(0);
}

const peakOf = (samples: Float32Array) =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const levelOf = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

function renderCues(cues: readonly Cue[], volumes = FULL) {
  const play = ({ effects }: MixGraph) => {
    for (const cue of cues) effects.play(cue, 0.01);
  };
  const ends = cues
    .flatMap(({ notes = [], bursts = [], clangs = [] }) => [...notes, ...bursts, ...clangs])
    .map(({ at = 0, seconds }) => at + seconds);
  return render(Math.max(...ends) + TAIL_SECONDS, play, volumes);
}

async function peakOfCues(cues: readonly Cue[], volumes = FULL) {
  return peakOf(await renderCues(cues, volumes));
}

/** The share of the opening that lies flat against the mixer's ceiling. */
async function flattenedShareOf(cues: readonly Cue[], volumes = FULL) {
  const opening = (await renderCues(cues, volumes)).subarray(0, OPENING_SECONDS * SAMPLE_RATE);
  return opening.filter((sample) => Math.abs(sample) > FLAT_LEVEL).length / opening.length;
}

export async function peaks() {
  const each: Record<string, number> = {};
  for (const [name, cue] of Object.entries(CUES)) each[name] = await peakOfCues([cue]);
  const all = Object.values(CUES);
  // Copies, so that none is merged with its twin before it reaches a voice.
  const fifty = Array.from({ length: 50 }, (_, index) => ({ ...all[index % all.length] }));
  return {
    each,
    fifty: await peakOfCues(fifty),
    flattenedShare: await flattenedShareOf(fifty),
    overloadedShare: await flattenedShareOf(fifty, { ...FULL, effects: 3 }),
    muted: await peakOfCues(fifty, { ...FULL, effects: 0 }),
  };
}

export async function windLevel(strength: number) {
  return levelOf((await render(2, ({ wind }) => wind.blow(strength))).subarray(SAMPLE_RATE));
}

/** The whole theme's peak, and each bar's RMS level. A busy mix has the layer and a battle's din. */
export async function theme(name: string, isBusy: boolean) {
  const { bpm, bars } = THEMES[name];
  const barSeconds = 240 / bpm;
  const samples = await render(barSeconds * bars.length, ({ band, effects }) => {
    band.play({ theme: THEMES[name], isLayered: isBusy });
    for (let time = 0.05; isBusy && time < barSeconds * bars.length; time += 0.7) {
      for (const cue of ['hit', 'perfect', 'graze', 'block']) effects.play(CUES[cue], time);
    }
  });
  const perBar = Math.floor(barSeconds * SAMPLE_RATE);
  return {
    peak: peakOf(samples),
    levels: bars.map((_, bar) => levelOf(samples.subarray(bar * perBar, (bar + 1) * perBar))),
  };
}
