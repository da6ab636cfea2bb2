import { expect, it } from 'vitest';
import { BLEND_TICKS } from '../../../game/body/animator';
import { point } from '../../../game/body/transform';
import { WEAPON_CLASSES } from '../../../game/duel/content/gear';
import { LINK_TICKS } from '../../../game/duel/rules/attacks';
import { limbAt, sweptBy } from '../../../game/duel/rules/hitboxes';
import { movesOf } from '../../../game/duel/style';
import { STANCES, TECHNIQUES } from '../../support/duel';
import { faultsIn, film, through } from '../../support/motion-capture';

it('no joint jumps, no planted foot slides and no limb goes through the floor', () => {
  const moves = [
    ...TECHNIQUES.map(({ technique: { move }, ...rest }) => ({ ...rest, move })),
    ...STANCES.flatMap(({ id, stance }) =>
      Object.entries(movesOf(stance)).map(([name, move]) => ({
        label: `${name} (${id})`,
        stance,
        move,
      })),
    ),
  ];
  expect(
    moves.flatMap(({ label, stance, move }) =>
      faultsIn(film(stance, through(move))).map((fault) => `${label}: ${fault}`),
    ),
  ).toEqual([]);
});

it('a string flows from each move into the next', () => {
  const faults = WEAPON_CLASSES.flatMap(({ stance, strikes }) =>
    Object.values(strikes).flatMap((string) =>
      string.slice(1).flatMap(({ move, name }, index) => {
        const first = string[index].move;
        const begun = through(first, undefined, first.startUp + first.active + LINK_TICKS);
        return faultsIn(film(stance, [...begun, ...through(move, begun.at(-1).at).slice(1)])).map(
          (fault) => `${name}: ${fault}`,
        );
      }),
    ),
  );
  expect(faults).toEqual([]);
});

it('every attack has five to seven keys, and a wind-up that outlasts any blend', () => {
  for (const {
    label,
    technique: { move },
  } of TECHNIQUES) {
    expect(move.keys.length, label).toBeGreaterThanOrEqual(5);
    expect(move.keys.length, label).toBeLessThanOrEqual(7);
    expect(move.startUp, label).toBeGreaterThan(BLEND_TICKS);
  }
});

it('on every active frame, the limb that is drawn is within 3 cm of the one that hits', () => {
  const misses = TECHNIQUES.flatMap(({ label, stance, technique }) => {
    const { move, limbs, blade } = technique;
    const frames = film(stance, [
      { isGuarding: true },
      ...through(move, undefined, move.startUp + move.active),
    ]);
    const gaps = frames.slice(move.startUp + 2).flatMap(({ bones, place }, index) =>
      sweptBy(technique, move.startUp + 1 + index, 0, 1).map(({ to }, limb) => {
        const [, y, z] = point(place, limbAt(bones, limbs[limb], blade)[1]);
        return Math.hypot(z - to.x, y - to.y);
      }),
    );
    return Math.max(...gaps) > 0.03 ? `${label}: ${Math.max(...gaps).toFixed(2)}` : [];
  });
  expect(misses).toEqual([]);
});
