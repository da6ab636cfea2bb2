import { expect, it } from 'vitest';
import { BOSSES, FOES, PAIRS } from '../../../game/run/descent/content/bestiary';
import { EVENTS } from '../../../game/run/descent/content/events/catalogue';
import { FIERCE_FORMS } from '../../../game/run/descent/content/foes/fierce-forms';
import { RELICS } from '../../../game/run/descent/content/relics/catalogue';
import { ENDINGS } from '../../../game/run/descent/progress/endings';
import { descentOf } from '../../../game/run/descent/progress/progress';
import { createBattle } from '../../../game/run/descent/simulation/create-battle';
import { ENDING_NAMES } from '../../../renderer/modes/run/descent/parts/ending-names';
import { epitaphOf } from '../../../renderer/modes/run/descent/result/epitaph';
import { atBoss, atFoe, atGate, wonSave } from '../../../tools/drive/descent/situations';
import { setupWith } from '../../support/descent';

const GATE = atGate(1);
const SHIFT_RELICS = RELICS.filter(({ family }) => family === 'shift').map(({ id }) => id);

function storyOf(killer, node = {}) {
  return epitaphOf(atFoe(GATE, node), { ending: 'died', killer }).story;
}

it('names every wave of every foe, pair and boss', () => {
  const setups = [
    ...FOES.flatMap(({ fighter }) => [
      { enemyId: fighter.id },
      {
        enemyId: fighter.id,
        act: 2,
        difficulty: 9,
        isFierce: true,
        hasHazard: true,
        relics: SHIFT_RELICS,
      },
    ]),
    ...PAIRS.map(({ leadId, partnerId }) => ({ enemyId: leadId, partnerId })),
    ...BOSSES.map(({ fighter }, act) => ({ kind: 'boss', enemyId: fighter.id, act })),
  ];
  for (const setup of setups)
    for (const { id, name } of createBattle(setupWith(setup)).repertoire)
      expect(storyOf({ foeId: setup.enemyId, waveId: id })).toContain(`The wave was ${name}.`);
});

it('names the wave of every event’s trial, after the event', () => {
  const trials = EVENTS.flatMap(({ id, choices }) =>
    choices.flatMap(({ trial }) => (trial ? [[id, trial.pattern]] : [])),
  );
  expect(trials).not.toEqual([]);
  for (const [eventId, { id, name }] of trials)
    expect(storyOf({ foeId: null, eventId, waveId: id })).toEqual([
      expect.stringMatching(/^Killed by /),
      `The wave was ${name}.`,
    ]);
});

it('names a pair and a fiercer form as the battle did', () => {
  const [{ leadId: foeId, partnerId, name }] = PAIRS;
  const causeAt = (node) => storyOf({ foeId }, { foeId, ...node })[0].toLowerCase();
  expect(causeAt({ partnerId })).toContain(name.toLowerCase());
  expect(causeAt({ partnerId: undefined, isFierce: true })).toContain(
    FIERCE_FORMS[foeId].name.toLowerCase(),
  );
});

it('says where a run was given up', () => {
  const places = [GATE, atFoe(GATE), atBoss(GATE)];
  expect(places.map((descent) => epitaphOf(descent, { ending: 'gaveUp' }).eyebrow)).toEqual([
    'The Red Playground, at the gate',
    'The Red Playground, floor 1',
    'The Red Playground, last stair',
  ]);
});

it.each(ENDINGS)('calls the ending %s by its name', (ending) => {
  const descent = descentOf(wonSave(ending));
  expect(epitaphOf(descent, descent.place).title).toBe(ENDING_NAMES[ending]);
});

it('says that the Seamstress sleeps only if she was spared', () => {
  const told = (how) => {
    const descent = descentOf(wonSave('needle', how));
    return epitaphOf(descent, descent.place).story.join(' ');
  };
  expect(told('spared')).toContain('She sleeps');
  expect(told('felled')).not.toContain('sleeps');
});
