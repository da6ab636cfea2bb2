import { readFileSync } from 'node:fs';
import { Random } from '../../game/core/random';
import { DUEL_SECTION } from '../../game/duel/progress/duel-section';
import { JOURNEY_SECTION } from '../../game/journey/progress/journey-section';
import { importSave } from '../../game/profile/load-save';
import { DESCENT_SECTION } from '../../game/run/descent/progress/descent-section';
import { RUN_SECTION } from '../../game/run/progress/run-section';
import { STORM_SECTION } from '../../game/storm/progress/storm-section';
import { inEnclosure } from '../drive/monkey/enclosure';
import { Monkey } from '../drive/monkey/monkey';
import { goIn, screenOf, useOwnServer, WAYS_IN } from '../drive/monkey/ways';
import { mannequin } from '../drive/workshop/mannequin';
import type { Measurement } from '../support/report';

const INPUTS = 20_000;
const INPUTS_PER_VISIT = 200;
const SECTIONS = [RUN_SECTION, DESCENT_SECTION, STORM_SECTION, DUEL_SECTION, JOURNEY_SECTION];
/** What the log rightly says when the monkey names a server. */
const EXPECTED = /Error: The server /;

/** The monkey is set down in each part of the game in turn, and must be able to leave it afterwards. */
export function measureMonkey(): Promise<Measurement[]> {
  const random = new Random(Number(process.env.SOULSHIFT_SEED ?? 1));
  const files = {
    'characters/Doll.glb': mannequin(),
    'patterns/Rain.xml': readFileSync('renderer/modes/run/workshop/examples/fountain.xml'),
  };
  return inEnclosure({ files }, async ({ app, page, read, toMenu }) => {
    const monkey = new Monkey(app, page, random);
    const ways = Object.values(WAYS_IN);
    const seen = new Set<string>();
    const errors: string[] = [];
    let trap = '';
    let sent = 0;
    page.on('pageerror', ({ message }) => errors.push(message));
    for (let visit = 0; sent < INPUTS && !trap; visit++) {
      if (/"serverAddress": "[^"]/.test(read('settings.json'))) await useOwnServer(page);
      await goIn(page, ways[visit % ways.length]);
      for (let input = 0; input < INPUTS_PER_VISIT; input++, sent++) {
        await monkey.act();
        if (input % 4 === 0) seen.add(await screenOf(page));
      }
      await monkey.letGo();
      if (!(await toMenu())) trap = `${await screenOf(page)}, on visit ${visit + 1}`;
    }
    const logged = read('logs/soulshift.log').split(/^(?=\d{4}-)/m);
    errors.push(...logged.filter((entry) => entry && !EXPECTED.test(entry)));
    const save = importSave(read('saves/soulshift-save.json'), SECTIONS);
    return [
      { name: 'Random inputs', value: sent, atLeast: INPUTS },
      { name: 'Screens reached', value: seen.size, detail: [...seen].sort().join(' ') },
      { name: 'Exceptions', value: errors.length, atMost: 0, detail: errors.join('\n') },
      { name: 'Screens without a way out', value: Number(trap !== ''), atMost: 0, detail: trap },
      { name: 'Faults in the save', value: Number('refusal' in save), atMost: 0 },
    ];
  });
}
