import { describe, expect, test } from 'vitest';
import { compile } from '../../../../game/run/bulletml/compile';
import { dryRun } from '../../../../game/run/bulletml/dry-run';
import { AIM, fire, pattern, repeat, tag, trace, wait } from '../../../support/bulletml';

const field = (name, top, rest) => trace(pattern(top, rest)).shots.map((shot) => shot[name]);
const course = (name, top) =>
  trace(pattern(`${top}${wait(6)}`)).motion.map((each) => Number(each[name].toFixed(6)));
const change = (name, inside, term) => `<${name}>${inside}<term>${term}</term></${name}>`;
const direction = (value, type) => tag('direction', value, type);
const speed = (value, type) => tag('speed', value, type);

describe('fire', () => {
  test('aims at the player at speed 1 by default', () => {
    expect(trace(pattern(fire())).shots).toEqual([{ tick: 0, direction: AIM, speed: 1 }]);
  });

  test.each([
    [undefined, [AIM + 10, AIM + 10]],
    ['aim', [AIM + 10, AIM + 10]],
    ['absolute', [10, 10]],
    ['relative', [190, 190]],
    ['sequence', [AIM, AIM + 10]],
  ])('takes a direction of type %s', (type, directions) => {
    expect(field('direction', repeat(2, fire(direction(10, type))))).toEqual(directions);
  });

  test.each([
    [undefined, [0.5, 0.5]],
    ['absolute', [0.5, 0.5]],
    ['relative', [3.5, 3.5]],
    ['sequence', [1, 1.5]],
  ])('takes a speed of type %s', (type, speeds) => {
    const parent = fire(speed(3), `<action>${repeat(2, fire(speed(0.5, type)))}</action>`);
    expect(field('speed', parent).slice(1)).toEqual(speeds);
  });

  test('overrules its bullet, which fills in what it leaves out', () => {
    const [shot] = trace(pattern(fire(speed(2), direction(5, 'absolute') + speed(9)))).shots;
    expect(shot).toMatchObject({ direction: 5, speed: 2 });
  });

  test('keeps a sequence for each action', () => {
    const arm = (start) =>
      fire(direction(start, 'absolute')) + wait(1) + fire(direction(1, 'sequence'));
    expect(field('direction', arm(10), `<action label="top2">${arm(50)}</action>`)).toEqual([
      10, 50, 11, 51,
    ]);
  });
});

describe('time', () => {
  test('wait counts whole ticks, and less than one is none', () => {
    expect(field('tick', [3, 2.9, 0.5, -4].map((ticks) => wait(ticks) + fire()).join(''))).toEqual([
      3, 5, 5, 5,
    ]);
  });

  test.each([
    [3, 3],
    [2.9, 2],
    [0, 1],
  ])('a repeat of %s makes %s passes', (times, passes) => {
    expect(field('tick', repeat(times, fire() + wait(2)))).toEqual([0, 2, 4].slice(0, passes));
  });

  test('a nested action runs to its end first', () => {
    expect(field('tick', `<action>${wait(4)}${fire()}</action>${wait(1)}${fire()}`)).toEqual([
      4, 5,
    ]);
  });

  test('a bullet’s actions begin in the next tick, side by side', () => {
    const actions = [2, 1].map((ticks) => `<action>${wait(ticks)}${fire()}</action>`).join('');
    expect(field('tick', fire('', actions))).toEqual([0, 2, 3]);
  });

  test('vanish ends all of a bullet’s actions, and not its children’s', () => {
    const child = fire('', `<action>${wait(5)}${fire()}</action>`);
    const other = `<action label="top2">${wait(1)}${fire()}</action>`;
    expect(field('tick', `${child}<vanish/>${fire()}`, other)).toEqual([0, 6]);
  });

  test('only actions whose label starts with top run by themselves', () => {
    const labelled = (label) => `<action label="${label}">${fire()}</action>`;
    expect(field('tick', '', ['topLeft', 'top9', 'stop'].map(labelled).join(''))).toHaveLength(2);
  });
});

describe('changes', () => {
  test.each([
    ['absolute', 220, [180, 190, 200, 210, 220, 220]],
    ['absolute', -220, [180, 170, 160, 150, 140, 140]],
    ['relative', 320, [180, 170, 160, 150, 140, 140]],
    ['aim', 10, [180, 175, 170, 165, 160, 160]],
    ['sequence', 100, [180, 280, 380, 480, 580, 580]],
  ])('changeDirection, %s %s', (type, value, expected) => {
    expect(course('direction', change('changeDirection', direction(value, type), 4))).toEqual(
      expected,
    );
  });

  const FROM_TWO = [
    ['absolute', [0, 2, 1.5, 1, 1, 1, 1]],
    ['relative', [0, 2, 2.5, 3, 3, 3, 3]],
    ['sequence', [0, 2, 3, 4, 4, 4, 4]],
  ];
  describe.each([
    ['changeSpeed', 'speed', 'speed'],
    ['accel', 'horizontal', 'driftX'],
    ['accel', 'vertical', 'driftY'],
  ])('%s with %s', (element, child, quantity) => {
    test.each(FROM_TWO)('%s', (type, expected) => {
      const top =
        change(element, tag(child, 2), 0) + wait(1) + change(element, tag(child, 1, type), 2);
      expect(course(quantity, top)).toEqual(expected);
    });
  });

  test('a pattern has not ended until its last change has', () => {
    const source = pattern(fire() + change('changeSpeed', speed(1), 30));
    expect(dryRun(compile(source), 0)).toEqual({ shots: 1, ticks: 31, ends: true });
  });
});

describe('references', () => {
  const params = (...values) => values.map((value) => tag('param', value)).join('');

  test('pass parameters through actionRef, fireRef and bulletRef', () => {
    const rest = `<action label="a"><fireRef label="f">${params('$2', '$1 * 2')}</fireRef></action>
      <fire label="f">${direction('$1', 'absolute')}<bulletRef label="b">${params('$2 + 1')}</bulletRef></fire>
      <bullet label="b">${speed('$1')}<action>${wait('$1')}${fire(speed('$1'))}</action></bullet>`;
    expect(trace(pattern(`<actionRef label="a">${params(3, 40)}</actionRef>`, rest)).shots).toEqual(
      [
        { tick: 0, direction: 40, speed: 7 },
        { tick: 8, direction: AIM, speed: 7 },
      ],
    );
  });

  test('draw $rand once for each call', () => {
    const top = `<repeat><times>2</times><actionRef label="a">${params('$rand')}</actionRef></repeat>`;
    const [a, b, c, d] = field(
      'speed',
      top,
      `<action label="a">${repeat(2, fire(speed('$1')))}</action>`,
    );
    expect([a === b, b === c, c === d]).toEqual([true, false, true]);
  });

  test('find a label at any depth', () => {
    expect(
      field('speed', `<fire label="f">${speed(4)}<bullet/></fire><fireRef label="f"/>`),
    ).toEqual([4, 4]);
  });

  test('let an action that waits call itself for ever', () => {
    const source = pattern(`${fire()}${wait(2)}<actionRef label="top"/>`);
    expect(dryRun(compile(source), 0)).toEqual({ shots: 1800, ticks: 3600, ends: false });
  });
});
