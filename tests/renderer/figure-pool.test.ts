import { Group } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { ZERO } from '../../game/body/vector';
import { BIND_POSED, PLAIN_LOOK } from '../../renderer/engine/figures/figure';
import { FigurePool } from '../../renderer/engine/figures/figure-pool';
import { packFigure } from '../../renderer/engine/figures/mesh-template';
import { toonFigure } from '../../renderer/engine/figures/toon-figure';
import { packShapes } from '../../renderer/engine/graphics/shapes/geometry';
import { Toon } from '../../renderer/engine/graphics/toon';
import { recipeOf } from '../../renderer/modes/storm/costumes/recipes';

const ren = packFigure(recipeOf('ren'));
const createPool = () =>
  new FigurePool(
    () => ren,
    (template) => toonFigure(template, new Toon()),
  );

/** Its bones after some frames, with those of its scarf among them. */
function standAt(figure, x, wind = ZERO) {
  const posed = { ...BIND_POSED, place: { ...BIND_POSED.place, at: [x, 0, 0] } };
  for (let frame = 0; frame < 10; frame++) figure.show(posed, PLAIN_LOOK, 1 / 60, wind);
  return figure.object.children[0].skeleton.bones.map(({ matrixWorld }) => matrixWorld.toArray());
}

it('lends a figure again with nothing left of how its scarf blew in the last scene', () => {
  const pool = createPool();
  const figure = pool.borrow('ren');
  standAt(figure, 1, [5, 0, 0]);
  pool.giveBack(figure);
  expect(pool.borrow('ren')).toBe(figure);
  expect(standAt(figure, 0)).toEqual(standAt(createPool().borrow('ren'), 0));
});

it('lends two of a kind whose scarves do not flutter in step', () => {
  const pool = createPool();
  const tipHeight = (x) => standAt(pool.borrow('ren'), x).at(-1)[13];
  expect(tipHeight(0)).not.toBeCloseTo(tipHeight(1.5), 3);
});

describe('lending', () => {
  const createBarePool = () =>
    new FigurePool(
      () => ({ mesh: packShapes([]), ribbons: [] }),
      () => ({ object: new Group(), resetRibbons() {}, dispose: vi.fn() }),
    );

  it('lends a figure to one borrower at a time', () => {
    const pool = createBarePool();
    const [first, second] = [pool.borrow('a'), pool.borrow('a')];
    pool.giveBack(first);
    pool.giveBack(first);
    expect(second).not.toBe(first);
    expect(pool.borrow('a')).toBe(first);
    expect(pool.borrow('a')).not.toBe(first);
  });

  it('lets go of the longest idle, but never of one that is on loan', () => {
    const pool = createBarePool();
    const worn = pool.borrow('worn');
    const tried = Array.from({ length: 40 }, (_, index) => {
      const figure = pool.borrow(`gear ${index}`);
      pool.giveBack(figure);
      return figure;
    });
    const disposals = () =>
      [worn, tried[0], tried[39]].map(({ dispose }) => dispose.mock.calls.length);
    expect(disposals()).toEqual([0, 1, 0]);
    pool.dispose();
    expect(disposals()).toEqual([1, 1, 1]);
  });
});
