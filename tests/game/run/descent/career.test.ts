import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../game/core/random';
import { loadSave } from '../../../../game/profile/load-save';
import { formatSave, freshSave } from '../../../../game/profile/save';
import { fighterById } from '../../../../game/run/content/fighters/roster';
import { MAX_DEPTH } from '../../../../game/run/descent/act';
import { PEDLAR_ID } from '../../../../game/run/descent/camp';
import { BOSSES, FOES } from '../../../../game/run/descent/content/bestiary';
import { GUESTS } from '../../../../game/run/descent/content/camp/guests/catalogue';
import { STORY } from '../../../../game/run/descent/content/camp/story';
import { EVENTS } from '../../../../game/run/descent/content/events/catalogue';
import { LOCKED_RELICS } from '../../../../game/run/descent/content/relics/locked';
import {
  CAMP_LINES,
  campTalk,
  chapterOf,
  chaptersHeard,
  guestsOf,
} from '../../../../game/run/descent/progress/camp-talk';
import { HISTORY_LIMIT } from '../../../../game/run/descent/progress/codex';
import { endingOf } from '../../../../game/run/descent/progress/endings';
import { eventOrder } from '../../../../game/run/descent/progress/events';
import { drawRelics } from '../../../../game/run/descent/progress/inventory';
import {
  beginDescent,
  beginSeeded,
  changeDescent,
  changeProgress,
  chooseDepth,
  descendAgain,
  descentOf,
  hearLine,
  progressOf,
  unlockRelic,
} from '../../../../game/run/descent/progress/progress';
import { codeOf, dailyRecipe, readSeed } from '../../../../game/run/descent/progress/seed-code';
import { giveUp, nextAct } from '../../../../game/run/descent/progress/travel';
import { MODES } from '../../../../renderer/manifests';
import { atBoss, atFoe } from '../../../../tools/drive/descent/situations';
import { ended } from '../../../support/descent';

const SECTIONS = MODES.flatMap(({ sections }) => sections);
const FRESH = freshSave(SECTIONS);
const SENTRY = fighterById('sentry');
const restarted = (save) => loadSave({ kind: 'text', text: formatSave(save) }, [], SECTIONS).save;

/** A run that spares these, and then is killed by Dust on the first floor. */
function die(save, spared = []) {
  const begun = changeDescent(beginDescent(save, SENTRY, 1), (run) => ({ ...run, spared }));
  return changeDescent(begun, (run) => ended(atFoe(run, { foeId: 'dust' }), 'lost'));
}

const finish = (begun) =>
  changeDescent(begun, (run) => ended(atBoss(nextAct(nextAct(run))), 'won'));
const win = (save) => finish(beginDescent(save, SENTRY, 1));
const talkOf = (save) => campTalk(progressOf(save));
const hearAll = (save) => talkOf(save).reduce((heard, { lineId }) => hearLine(heard, lineId), save);
const ownLine = (save, id) =>
  talkOf(save).find((talk) => talk.speakerId === id && !chapterOf(talk));

describe('the camp', () => {
  it('has a spared foe at it after a death, with a new line, and still after a restart', () => {
    const save = restarted(die(FRESH, ['classic']));
    expect(guestsOf(progressOf(save))).toEqual(['classic']);
    expect(ownLine(save, 'classic')).toMatchObject({ text: GUESTS.classic.news[0], isNew: true });
    expect(ownLine(restarted(hearAll(save)), 'classic').isNew).toBe(false);
  });

  it('keeps a line that was not heard for after the next run', () => {
    const unheard = die(FRESH, ['classic']);
    expect(ownLine(die(unheard), 'classic').text).toBe(GUESTS.classic.news[0]);
    expect(talkOf(die(unheard))[0].text).toBe(STORY[0].lines[0]);
  });

  it('gives every guest something new after each of 25 runs that are all alike', () => {
    const everyone = [...FOES, ...BOSSES].map(({ fighter }) => fighter.id);
    let save = die(FRESH, everyone);
    for (let run = 0; run < 25; run++) {
      expect([...everyone, PEDLAR_ID].filter((id) => !ownLine(save, id).isNew)).toEqual([]);
      save = die(hearAll(save));
    }
  });

  it('talks about the last run, once a guest has settled in', () => {
    const later = die(hearAll(die(FRESH, ['dust'])));
    expect(ownLine(later, 'dust').lineId).toBe('guest/dust/killedYou');
    expect(ownLine(die(hearAll(later)), 'dust').lineId).toBe('remark/killed-you/0');
  });

  it('tells a chapter after each death, as far as the player has been, and the rest after a win', () => {
    let save = FRESH;
    const told = (play) => {
      save = hearAll(play(save));
      return chaptersHeard(progressOf(save)).length;
    };
    expect(Array.from({ length: 7 }, () => told((each) => die(each)))).toEqual([
      1, 2, 3, 4, 5, 5, 5,
    ]);
    expect(Array.from({ length: 7 }, () => told(win)).at(-1)).toBe(STORY.length);
  });

  it('lets no boss speak of itself as of somebody else', () => {
    const toOrganist = (save) =>
      changeDescent(beginDescent(save, SENTRY, 1), (run) => ended(atBoss(run), 'lost'));
    let save = die(FRESH, ['organist']);
    for (let run = 0; run < 6; run++) {
      const his = talkOf(save).filter(({ speakerId }) => speakerId === 'organist');
      expect(his.map(({ lineId }) => lineId).join()).toMatch(/^(guest|remark\/killed-you)[^,]*$/);
      save = toOrganist(hearAll(save));
    }
  });

  it('moves nothing on for a run that is given up at the gate', () => {
    const save = hearAll(die(FRESH));
    expect(talkOf(changeDescent(beginDescent(save, SENTRY, 2), giveUp))).toEqual(talkOf(save));
  });

  it('has no line twice, none too long for a bubble, and no stress left open', () => {
    const lines = [...CAMP_LINES.values()];
    expect(new Set(lines).size).toBe(lines.length);
    expect(lines.filter((line) => line.length > 97 || line.split('*').length % 2 === 0)).toEqual(
      [],
    );
  });
});

describe('an ending', () => {
  it('counts a foe that was spared twice as one', () => {
    const four = ['dust', 'jack', 'moth', 'rift'];
    expect(['dust', 'blade'].map((fifth) => endingOf({ spared: [...four, fifth] }))).toEqual([
      'loose-ends',
      'needle',
    ]);
  });
});

describe('Depths', () => {
  it('open one at a time, each by a win at the one before, and stop at five', () => {
    expect(progressOf(die(FRESH)).openDepth).toBe(0);
    expect(chooseDepth(FRESH, 1)).toBe(FRESH);
    expect(progressOf(win(win(FRESH))).openDepth).toBe(1);
    let save = FRESH;
    const opened = [0, 1, 2, 3, 4, 5].map((depth) => {
      save = win(chooseDepth(save, depth));
      return descentOf(save).place.openedDepth;
    });
    expect(opened).toEqual([1, 2, 3, 4, 5, undefined]);
    expect(progressOf(restarted(save)).openDepth).toBe(MAX_DEPTH);
  });

  it('are gone down to by descending again after the win that opens them, and kept after a death', () => {
    const deeper = descendAgain(restarted(win(FRESH)), 1);
    expect(descentOf(deeper)).toMatchObject({ depth: 1, fighterId: SENTRY.id, path: [] });
    expect(descendAgain(deeper, 2)).toBe(deeper);
    expect(descentOf(descendAgain(changeDescent(deeper, giveUp), 2)).depth).toBe(1);
    expect(descentOf(descendAgain(win(win(FRESH)), 2)).depth).toBe(0);
  });

  it('are not opened by a typed seed that goes deeper', () => {
    const begun = beginSeeded(FRESH, SENTRY, { seed: 1, depth: 3, lockedRelics: [] }, 'typed');
    expect(progressOf(finish(begun))).toMatchObject({ wins: 1, openDepth: 0 });
  });
});

describe('Shards', () => {
  const [{ id, shards }] = LOCKED_RELICS;
  const holding = (count) => ({ ...FRESH, profile: { ...FRESH.profile, shards: count } });
  const poolOf = (save) =>
    drawRelics(descentOf(save), new Random(1), 99, 99).map((each) => each.id);

  it('add a relic to the pool of later runs, once, and never on credit', () => {
    const poor = holding(shards - 1);
    expect(unlockRelic(poor, id)).toBe(poor);
    const bought = unlockRelic(holding(shards * 2), id);
    expect([bought.profile.shards, unlockRelic(bought, id)]).toEqual([shards, bought]);
    expect(poolOf(beginDescent(bought, SENTRY, 1))).toContain(id);
    const midway = unlockRelic(beginDescent(holding(shards), SENTRY, 1), id);
    expect(
      poolOf(midway).filter((each) => LOCKED_RELICS.some((locked) => locked.id === each)),
    ).toEqual([]);
  });
});

describe('the codex', () => {
  it('counts meetings, and keeps the latest runs with their assists and endings', () => {
    const assisted = changeDescent(beginDescent(die(FRESH, ['jack']), SENTRY, 1), (run) => ({
      ...run,
      assists: ['wideTiming'],
    }));
    const { tallies, history, endingsSeen } = progressOf(restarted(finish(assisted)));
    expect([tallies.jack.spared, tallies.dust.fellTo, tallies.seamstress.felled]).toEqual([
      1, 1, 1,
    ]);
    expect(history).toMatchObject([
      { number: 2, act: 2, ending: 'felled', assists: ['wideTiming'] },
      { number: 1, act: 0, ending: 'died', assists: [] },
    ]);
    expect(endingsSeen).toEqual(['loose-ends']);
    const full = changeProgress(FRESH, { history: Array(HISTORY_LIMIT).fill(history[1]) });
    expect(progressOf(die(full)).history).toHaveLength(HISTORY_LIMIT);
  });

  it('leans a fresh run towards what has not been met', () => {
    const [unmet, ...met] = EVENTS.map(({ id }) => id);
    const save = changeProgress(FRESH, { runs: 5, eventsMet: met });
    const firsts = [1, 2, 3, 4, 5, 6].map(
      (seed) => eventOrder(descentOf(beginDescent(save, SENTRY, seed)))[0].id,
    );
    expect(firsts).toEqual(Array(6).fill(unmet));
  });
});

describe('a seed', () => {
  const recipes = fc.record({
    seed: fc.integer({ min: 0, max: 0xffff_ffff }),
    depth: fc.integer({ min: 0, max: MAX_DEPTH }),
    lockedRelics: fc.subarray(LOCKED_RELICS.map(({ id }) => id)),
  });

  it('comes back whole from its code, however that is pasted', () => {
    const ways = [
      (code) => code,
      (code) => ` ${code.toLowerCase()}\n`,
      (code) => code.replaceAll('-', ''),
      (code) => code.replaceAll('-', ' ').replaceAll('0', 'O').replaceAll('1', 'l'),
      (code) => `have this seed, then: “${code}”!`,
      (code) => `my best seed ${code.replaceAll('-', '–')}`,
      (code) => `${'What a run. '.repeat(30)}_${code.replaceAll('-', ' ‑ ')}_`,
    ];
    const property = (recipe) => {
      for (const way of ways) expect(readSeed(way(codeOf(recipe)), 2)).toEqual(recipe);
    };
    fc.assert(fc.property(recipes, property), { seed: 17, numRuns: 200 });
  });

  it('gives a friend the same run, whatever the friend has unlocked', () => {
    const mine = descentOf(beginDescent(die(FRESH), SENTRY, 9));
    const friend = changeProgress(FRESH, { unlockedRelics: LOCKED_RELICS.map(({ id }) => id) });
    const theirs = descentOf(beginSeeded(friend, SENTRY, readSeed(codeOf(mine), 0), 'typed'));
    expect(theirs).toEqual({ ...mine, origin: 'typed' });
  });

  it('says why it is refused', () => {
    const code = codeOf(dailyRecipe('2030-01-31'));
    const typo = (code[0] === 'A' ? 'B' : 'A') + code.slice(1);
    expect([' ', 'a'.repeat(1001)].map((text) => readSeed(text, 0))).toEqual(['empty', 'tooLong']);
    for (const text of [typo, `try ${typo}, go on`, code.slice(0, -1)])
      expect(readSeed(text, 0)).toBe('mistyped');
  });

  it('may be any words, at the chosen Depth', () => {
    expect(readSeed('Mind  the step', 2)).toEqual(readSeed('mind the step ', 2));
    for (const text of ['骨と針', 'good-luck-mate', '2030-01-31'])
      expect(readSeed(text, 2)).toMatchObject({ depth: 2, lockedRelics: [] });
    expect(readSeed('bone', 0).seed).not.toBe(readSeed('blade', 0).seed);
  });

  it('is daily by the date alone', () => {
    expect(codeOf(dailyRecipe('2030-01-31'))).toBe('01DX-R1R0-00F8');
    expect(dailyRecipe('2030-02-01').seed).not.toBe(dailyRecipe('2030-01-31').seed);
  });
});
