import { describe, expect, test } from 'vitest';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { BattleBot } from '../../../game/run/descent/bots/battle-bot';
import { ACTS } from '../../../game/run/descent/content/acts';
import { createDescent } from '../../../game/run/descent/progress/travel';
import { stepBattle } from '../../../game/run/descent/rules/step-battle';
import { createBattle } from '../../../game/run/descent/simulation/create-battle';
import { Arrangement } from '../../../renderer/engine/audio/music/arrangement';
import { ACT_SOUNDS } from '../../../renderer/modes/run/descent/sound/act-sounds';
import { BattleSound } from '../../../renderer/modes/run/descent/sound/battle-sound';
import { ALLY_CUES } from '../../../renderer/modes/run/descent/sound/cues';
import { travelMusicFor } from '../../../renderer/modes/run/descent/sound/travel-sound';
import { WAITING_FORMS } from '../../../renderer/modes/run/sound/tracks/scoring';
import { RUN_TRACKS } from '../../../renderer/modes/run/sound/tracks/tracks';
import { setupWith } from '../../support/descent';

const RUN = createDescent(ROSTER[0], 1);
const BOSS_IDS = ACTS.map(({ boss }) => boss.fighter.id);

function resultOf(ending, spared) {
  return travelMusicFor({ ...RUN, act: 2, spared, place: { kind: 'result', ending } }).track;
}

describe.each(ACTS.map((each, act) => ({ ...each, act })))('$name', ({ act, boss, natives }) => {
  const sounds = ACT_SOUNDS[act];

  test('has its own music on the map, at a rest and in a battle', () => {
    expect(travelMusicFor({ ...RUN, act })).toEqual(sounds.travel);
    expect(travelMusicFor({ ...RUN, act, place: { kind: 'rest' } }).track).toBe(
      sounds.travel.track,
    );
    const battle = createBattle(setupWith({ act, enemyId: natives[0].fighter.id }));
    expect(new BattleSound(battle).musicFor(battle)).toMatchObject(sounds.battle);
  });

  test('has music as long as each of its boss’s waves, with a beat on every quaver', () => {
    const { forms } = new Arrangement(sounds.boss.track);
    const { phases, dareMovement, bpm } = boss.boss;
    expect(sounds.boss.track.bpm).toBe(bpm);
    for (const { id, beats } of [...phases.flatMap(({ movements }) => movements), dareMovement]) {
      const loop = forms[id].steps.slice(forms[id].loopStart);
      const silent = loop.filter(({ place, notes }) => place % 2 === 0 && notes.length === 0);
      expect([id, loop.length, silent.length]).toEqual([id, beats * 4, 0]);
    }
  });

  test('asks only for forms that are written, and cues that are ready, all through its boss', () => {
    const battle = createBattle(
      setupWith({
        act,
        kind: 'boss',
        enemyId: BOSS_IDS[act],
        allies: [natives[0].fighter.id],
        assists: { damageTaken: 0, wideTiming: false },
      }),
    );
    const bot = new BattleBot(battle, { reactionSeconds: 0, holds: { x: 0, y: 0 } }, 1);
    const sound = new BattleSound(battle);
    const [played, forms] = [new Set(), new Set()];
    for (let music = sound.musicFor(battle); music; music = sound.musicFor(battle)) {
      forms.add(music.form);
      sound.hear(battle, stepBattle(battle, bot.next()), (cue) => played.add(cue));
    }
    expect(Object.keys(sounds.boss.track.forms)).toEqual(expect.arrayContaining([...forms]));
    expect([...forms]).toEqual(expect.arrayContaining([...WAITING_FORMS, 'won']));
    expect([...played].filter((cue) => !sound.cues.includes(cue))).toEqual([]);
    expect(Object.values(ALLY_CUES).filter((cue) => !played.has(cue))).toEqual([]);
  });
});

test('each ending has its own piece, which only a win plays', () => {
  const pieces = [[], BOSS_IDS.slice(0, 1), BOSS_IDS].map(
    (spared) => resultOf('felled', spared).id,
  );
  expect(pieces).toEqual(['loose-ends', 'still-warm', 'whole-cloth']);
  expect(resultOf('died', BOSS_IDS)).toBe(ACT_SOUNDS[2].travel.track);
  expect(RUN_TRACKS.map(({ id }) => id)).toEqual(expect.arrayContaining(pieces));
});

test('the Jukebox lists every act’s tracks, and no two acts share one', () => {
  const tracks = ACT_SOUNDS.flatMap(({ travel, battle, boss }) => [travel, battle, boss]).map(
    ({ track }) => track,
  );
  expect(new Set(tracks).size).toBe(ACTS.length * 3);
  expect(tracks.filter((track) => !RUN_TRACKS.includes(track))).toEqual([]);
});
