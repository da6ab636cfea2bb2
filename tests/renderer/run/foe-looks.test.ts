import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ACTS } from '../../../game/run/descent/content/acts';
import { TRIALS } from '../../../game/run/descent/content/events/catalogue';
import { type Look, lookOf } from '../../../renderer/modes/run/descent/stage/foe-looks';
import { FoePose } from '../../../renderer/modes/run/descent/stage/foe-pose';

const unbaked = ({ rig, room, foes, soloist }: Look) =>
  [
    `rigs/${rig}`,
    `rooms/${room}`,
    ...foes.map((foe) => `foes/${foe}`),
    ...(soloist ? [`works/${soloist}`] : []),
  ].filter((name) => !existsSync(`renderer/modes/run/descent/baked/${name}.webp`));

const MEETINGS = ACTS.flatMap(({ name, natives }, act) =>
  [...ACTS.slice(0, act + 1).flatMap(({ fighters }) => fighters), ...natives].map(
    ({ fighter }) => ({ act, place: name, id: fighter.id }),
  ),
);

it.each(MEETINGS)('$id looms as itself in $place, in a room that is baked', ({ act, id }) => {
  for (const kind of ['battle', 'champion'] as const) {
    const look = lookOf({ kind, act, enemyId: id });
    expect([look.foes, unbaked(look)]).toEqual([[id], []]);
  }
});

it.each(TRIALS)('$pattern.name is played in a room of its own', ({ pattern }) => {
  const look = lookOf({ kind: 'trial', act: 0, enemyId: 'organist', trialId: pattern.id });
  expect([look.room, unbaked(look)]).toEqual([pattern.id, []]);
});

it.each(ACTS.flatMap(({ pairs }, act) => pairs.map((pair) => ({ ...pair, act }))))(
  'both of $name loom',
  ({ act, leadId, partnerId }) => {
    const look = lookOf({ kind: 'battle', act, enemyId: leadId, partnerId });
    expect([look.foes, unbaked(look)]).toEqual([[leadId, partnerId], []]);
  },
);

it.each([330, 640])('a pair’s faces are clear of each other, %i pixels from the edge', (edge) => {
  const FACE_WIDTH = 184;
  const [left, right] = ([-1, 1] as const).map((station) => {
    const pose = new FoePose(station);
    pose.update({ step: { kind: 'dodge' } }, edge, 1, false);
    return pose;
  });
  expect(right.head.x - left.head.x).toBeGreaterThan(FACE_WIDTH * left.scale);
  expect([left.hasArm(-1), left.hasArm(1), right.hasArm(-1), right.hasArm(1)]).toEqual([
    true,
    false,
    false,
    true,
  ]);
});
