import { readFileSync } from 'node:fs';
import { Random } from '../../game/core/random';
import { DUEL_SECTION } from '../../game/duel/progress/duel-section';
import { JOURNEY_SECTION } from '../../game/journey/progress/journey-section';
import { JUKEBOX_SECTION } from '../../game/profile/jukebox-section';
import { importSave } from '../../game/profile/load-save';
import { DESCENT_SECTION } from '../../game/run/descent/progress/descent-section';
import { changeProgress } from '../../game/run/descent/progress/progress';
import { RUN_SECTION } from '../../game/run/progress/run-section';
import { STORM_SECTION } from '../../game/storm/progress/storm-section';
import { recordEnding } from '../drive/descent/recorded-runs';
import { DIAGONAL } from '../drive/descent/recording';
import { veteranSave } from '../drive/descent/situations';
import { inEnclosure, SAVE_FILE } from '../drive/monkey/enclosure';
import { Monkey } from '../drive/monkey/monkey';
import { goIn, screenOf, useOwnServer, WAYS_IN, type Way } from '../drive/monkey/ways';
import { mannequin } from '../drive/workshop/mannequin';
import type { Measurement } from '../support/report';

const INPUTS = 20_000;
const INPUTS_PER_PLACE = 600;
const INPUTS_PER_VISIT = 200;
const SECTIONS = [
  RUN_SECTION,
  DESCENT_SECTION,
  STORM_SECTION,
  DUEL_SECTION,
  JOURNEY_SECTION,
  JUKEBOX_SECTION,
];
/** What the log rightly says when the monkey names a server. */
const EXPECTED = /Error: The server /;

interface Findings {
  sent: number;
  readonly screens: Set<string>;
  readonly errors: string[];
  readonly traps: string[];
  damagedSaves: number;
}

interface Outing {
  /** What the data folder starts with. */
  readonly files: object;
  readonly ways: readonly Way[];
  readonly inputs: number;
}

/** The monkey is set down by each way in turn, and must be able to leave afterwards. */
function roam({ files, ways, inputs }: Outing, random: Random, found: Findings): Promise<void> {
  return inEnclosure({ files }, async ({ app, page, read, toMenu }) => {
    const monkey = new Monkey(app, page, random);
    page.on('pageerror', ({ message }) => found.errors.push(message));
    for (let visit = 0; visit < inputs / INPUTS_PER_VISIT; visit++) {
      if (/"serverAddress": "[^"]/.test(read('settings.json'))) await useOwnServer(page);
      await goIn(page, ways[visit % ways.length]);
      for (let input = 0; input < INPUTS_PER_VISIT; input++, found.sent++) {
        if (input % 4 === 0) found.screens.add(await screenOf(page));
        await monkey.act();
      }
      await monkey.letGo();
      if (await toMenu()) continue;
      found.traps.push(`${await screenOf(page)}, on visit ${visit + 1}`);
      break;
    }
    const logged = read('logs/soulshift.log').split(/^(?=\d{4}-)/m);
    found.errors.push(...logged.filter((entry) => entry && !EXPECTED.test(entry)));
    if ('refusal' in importSave(read(SAVE_FILE), SECTIONS)) found.damagedSaves++;
  });
}

async function measureOutings(outings: readonly Outing[]): Promise<Measurement[]> {
  const random = new Random(Number(process.env.SOULSHIFT_SEED ?? 1));
  const found: Findings = { sent: 0, screens: new Set(), errors: [], traps: [], damagedSaves: 0 };
  for (const outing of outings) await roam(outing, random, found);
  const { sent, screens, errors, traps, damagedSaves } = found;
  const planned = outings.reduce((sum, { inputs }) => sum + inputs, 0);
  return [
    { name: 'Random inputs', value: sent, atLeast: planned },
    { name: 'Screens reached', value: screens.size, detail: [...screens].sort().join(' ') },
    { name: 'Exceptions', value: errors.length, atMost: 0, detail: errors.join('\n') },
    { name: 'Screens without a way out', value: traps.length, atMost: 0, detail: traps.join('\n') },
    { name: 'Faults in the save', value: damagedSaves, atMost: 0 },
  ];
}

export function measureMonkey(): Promise<Measurement[]> {
  const files = {
    'characters/Doll.glb': mannequin(),
    'patterns/Rain.xml': readFileSync('renderer/modes/run/workshop/examples/fountain.xml'),
  };
  return measureOutings([{ files, ways: Object.values(WAYS_IN), inputs: INPUTS }]);
}

/** A monkey wins no battle, so it takes over a bot's run at the last place of each kind, and the camp. */
export function measureDescentMonkey(): Promise<Measurement[]> {
  const { legs, end } = recordEnding(DIAGONAL.keys, 'needle');
  const stops = [...legs.map(({ before }) => before), end];
  const lastOfKind = new Map(stops.map((descent) => [descent.place.kind, descent]));
  return measureOutings(
    [...lastOfKind.values(), null].map((current) => ({
      files: { [SAVE_FILE]: changeProgress(veteranSave(), { current }) },
      ways: [WAYS_IN.descent],
      inputs: INPUTS_PER_PLACE,
    })),
  );
}
