import { describe, expect, it } from 'vitest';
import { NO_ASSISTS } from '../../../game/core/assists';
import { playOut } from '../../../game/journey/bots/play-out';
import { ALLIES } from '../../../game/journey/content/allies';
import { FORMS } from '../../../game/journey/content/forms';
import { aro } from '../../../game/journey/content/hero';
import { MASTERS } from '../../../game/journey/content/masters';
import { SAGAS, STAGES } from '../../../game/journey/content/story/sagas';
import { buy, WARES } from '../../../game/journey/progress/buying';
import {
  alliesOf,
  clearedCount,
  formsOf,
  progressOf,
  stonesOf,
} from '../../../game/journey/progress/campaign';
import { memberOf, setupFor } from '../../../game/journey/progress/fight-setup';
import { isBossStage } from '../../../game/journey/progress/rewards';
import { createFight } from '../../../game/journey/rules/create-fight';
import { attacker } from '../../../tools/balance/journey';
import { playCampaign } from '../../../tools/balance/journey-campaign';

const distinct = (items) => new Set(items).size;

it('has three sagas of eight stages, each with two bosses or more', () => {
  expect(SAGAS.map(({ stages }) => [stages.length, stages.filter(isBossStage).length])).toEqual([
    [8, 2],
    [8, 3],
    [8, 3],
  ]);
  expect(
    distinct(STAGES.flatMap(({ foes }) => foes.filter(({ isBoss }) => !isBoss))),
  ).toBeGreaterThanOrEqual(20);
  expect(distinct(ALLIES.map(({ role }) => role))).toBe(6);
  expect(STAGES.filter(({ form }) => form).map(isBossStage)).toEqual(Array(6).fill(true));
  expect(Math.max(...STAGES.map(({ foes }) => foes.length))).toBeLessThanOrEqual(4);
});

it('gives every stage its own story, before and after', () => {
  const lines = STAGES.flatMap(({ hint, before, after }) => [
    hint,
    ...[...before, ...after].map(([, text]) => text),
  ]);
  expect(distinct(lines)).toBe(lines.length);
  for (const { id, before, after } of STAGES)
    expect(Math.min(before.length - 1, after.length), id).toBeGreaterThanOrEqual(2);
});

it('repeats no id', () => {
  const skills = [aro, ...ALLIES].flatMap(({ techniques }) => techniques);
  const foesMoves = STAGES.flatMap(({ foes }) => foes.map(({ techniques }) => techniques));
  for (const list of [STAGES, WARES, [...skills, ...FORMS], ...foesMoves])
    expect(distinct(list.map(({ id }) => id))).toBe(list.length);
});

it('has each master speak at the stage that opens their lessons', () => {
  for (const master of MASTERS) {
    const { before, after } = STAGES[master.opensAfter - 1];
    expect([...before, ...after].map(([speaker]) => speaker)).toContain(master);
  }
});

describe('a journey that is really played', () => {
  const { save, fought } = playCampaign(1);
  const progress = progressOf(save);

  it('reaches every stage, ally, form and stone', () => {
    expect([clearedCount(progress), stonesOf(progress)]).toEqual([24, 7]);
    expect([alliesOf(progress), formsOf(progress)]).toEqual([ALLIES, FORMS]);
  });

  it('learns every skill on what it is paid, and is offered every ware', () => {
    for (const character of [aro, ...ALLIES])
      expect(memberOf(progress, character).techniques).toEqual(
        expect.arrayContaining(character.techniques),
      );
    expect(
      WARES.filter((ware) => 'refusal' in buy({ ...progress, coin: 9999, owned: {} }, ware)),
    ).toEqual([]);
  });

  it('would have lost to every boss by Attack alone', () => {
    for (const { stage, save: before } of fought.filter((each) => isBossStage(each.stage))) {
      const fight = createFight(setupFor(progressOf(before), stage, 1, NO_ASSISTS));
      expect(playOut(fight, attacker).outcome, stage.id).toBe('lost');
    }
  });
});
