import { describe, expect, it } from 'vitest';
import { Seats } from '../../renderer/engine/input/seats';
import { inputRig } from '../support/input-rig';

const [SOUTH, DOWN] = [0, 13];
const SONY = { index: 0, id: 'Wireless Controller (Vendor: 054c)' };
const XBOX = { index: 1, id: 'Xbox 360 Controller (XInput)' };

function rigWith(pads, settings) {
  const rig = inputRig(settings);
  const wait = (frames) => {
    for (let frame = 0; frame < frames; frame++) rig.poll();
  };
  /** Each group of pads presses a frame after the one before. */
  const tap = (button, ...groups) => {
    for (const group of groups) rig.setPad(...group.map((pad) => ({ ...pad, pressed: [button] })));
    wait(5);
    rig.setPad(...groups.flat());
    wait(5);
  };
  rig.setPad(...pads);
  return { ...rig, wait, tap };
}

describe('a pad that is listed twice', () => {
  it.each([
    ['in the same frame', [[SONY, XBOX]]],
    ['a frame late', [[SONY], [XBOX]]],
    ['a frame early', [[XBOX], [SONY]]],
    ['three frames late', [[SONY], [], [], [XBOX]]],
  ])('presses once, with its copy %s', (_, groups) => {
    const { tap, actions } = rigWith([SONY, XBOX]);
    for (const button of [DOWN, DOWN, SOUTH]) tap(button, ...groups);
    expect(actions).toEqual(['down', 'down', 'act']);
  });

  it('is still one after presses of a Guide button that only one listing has', () => {
    const { tap, actions } = rigWith([SONY, XBOX]);
    const GUIDE = 16;
    for (let press = 0; press < 3; press++) tap(GUIDE, [SONY]);
    tap(DOWN, [SONY, XBOX]);
    expect(actions).toEqual(['down']);
  });

  it('is one player, whichever listing is heard first', () => {
    const { input, tap } = rigWith([SONY, XBOX]);
    tap(SOUTH, [SONY], [XBOX]);
    const first = input.source;
    tap(SOUTH, [XBOX], [SONY]);
    expect(input.source).toBe(first);
  });

  it('does not take the seat of a pad that is unplugged', () => {
    const other = { index: 2, id: 'Pro Controller' };
    const { input, tap, unplug } = rigWith([SONY, XBOX, other]);
    const sources = [[SONY, XBOX], [other]].map((group) => {
      tap(SOUTH, group);
      return input.source;
    });
    const seats = new Seats(input, sources);
    unplug(other.index);
    seats.keep();
    expect(seats.sources.map(({ gamepad }) => gamepad.id)).toEqual([SONY.id, other.id]);
  });

  it('asks for no set-up, when only the copy has a known layout', () => {
    const odd = { ...SONY, mapping: '' };
    const { input, tap, actions } = rigWith([odd, XBOX]);
    const asked = [];
    input.unknownPadPressed.on((press) => asked.push(press));
    tap(DOWN, [odd, XBOX]);
    expect([actions, asked]).toEqual([['down'], []]);
  });

  it('plays on by the other listing when one goes', () => {
    const { tap, unplug, actions } = rigWith([SONY, XBOX]);
    tap(DOWN, [SONY, XBOX]);
    unplug(SONY.index);
    tap(SOUTH, [XBOX]);
    expect(actions).toEqual(['down', 'act']);
  });
});

describe('two real pads', () => {
  const pressesBy = ({ input }) =>
    input.gamepads.connected.map((pad) => input.takeFrame(pad).pressed);

  it('of one model are two players, though they only ever press together', () => {
    const pads = [XBOX, { ...XBOX, index: 0 }];
    const rig = rigWith(pads);
    for (let press = 0; press < 5; press++) {
      rig.tap(SOUTH, pads);
      expect(pressesBy(rig)).toEqual([1, 1]);
    }
  });

  it('of two models stay two once each has been pressed alone, however they mash', () => {
    const rig = rigWith([SONY, XBOX]);
    rig.tap(DOWN, [SONY]);
    rig.tap(DOWN, [XBOX]);
    for (let press = 0; press < 20; press++) {
      rig.tap(SOUTH, [SONY, XBOX]);
      expect(pressesBy(rig)).toEqual([1, 1]);
    }
  });

  it('of two models come apart again after a first press together', () => {
    const { input, tap } = rigWith([SONY, XBOX]);
    tap(SOUTH, [SONY, XBOX]);
    tap(DOWN, [SONY]);
    tap(SOUTH, [XBOX]);
    expect(input.source.gamepad.id).toBe(XBOX.id);
  });
});

describe('two players’ seats', () => {
  const idsOf = ({ sources }) => sources.map(({ gamepad }) => `${gamepad.index} ${gamepad.id}`);

  it('take back pads that were replugged before the fight, each its own, without a pause', () => {
    const { input, setPad, unplug, interruptions } = rigWith([SONY, XBOX]);
    const sources = input.gamepads.connected;
    for (const { index } of [SONY, XBOX]) unplug(index);
    setPad({ ...XBOX, index: 0 }, { ...SONY, index: 1 });
    const seats = new Seats(input, sources);
    seats.keep();
    expect([idsOf(seats), interruptions]).toEqual([[`1 ${SONY.id}`, `0 ${XBOX.id}`], []]);
  });

  it('pause a fight that begins a pad short, once', () => {
    const { input, unplug, interruptions } = rigWith([SONY, XBOX]);
    const sources = input.gamepads.connected;
    unplug(XBOX.index);
    const seats = new Seats(input, sources);
    seats.keep();
    seats.keep();
    expect(interruptions).toEqual(['pad']);
  });
});

describe('an axis that reads 0 until it is first moved', () => {
  const odd = (value) => ({ id: 'Odd', mapping: '', axes: [0, 0, value] });
  /** What 0.1 stored when one pull of a trigger filled two steps, and a rocker's true layout. */
  const SHOULDERS = { leftBumper: 'axis:2:+', rightBumper: 'axis:2:-' };
  const PULL = [0.05, 0.6, 1, 1, 0.4, 0, -0.5, -1];

  function axisRig(layout) {
    const rig = rigWith([odd(0)], layout && { padLayouts: { Odd: layout } });
    const sources = [];
    rig.input.unknownPadPressed.on(({ source }) => sources.push(source));
    rig.wait(60);
    /** Goes through the readings, a frame each, and stays at the last. */
    const move = (values, frames = 30) => {
      for (const value of values) rig.setPad(odd(value));
      rig.wait(frames);
    };
    return { ...rig, sources, move };
  }

  it.each([
    ['at a snap', [1, -1]],
    ['smoothly', PULL],
    ['and let go slowly', [1, ...Array.from({ length: 101 }, (_, frame) => 1 - frame / 50)]],
  ])('fills one step of the set-up when it is a trigger, pulled %s', (_, pull) => {
    const { move, sources } = axisRig();
    move(pull);
    expect(sources).toEqual(['axis:2:+']);
  });

  it.each([
    ['a full pull', PULL],
    ['half a pull', [0.05, 0.2, -0.4, -1]],
  ])('lets go of Focus after %s, by a layout that was stored earlier', (_, pull) => {
    const { input, move } = axisRig(SHOULDERS);
    move(pull);
    expect(input.levelOf('focus')).toBe(0);
    move([-0.5, 0]);
    move([1]);
    expect(input.levelOf('focus')).toBe(1);
    move([-1]);
    expect(input.levelOf('focus')).toBe(0);
  });

  it.each([
    [1, -1],
    [-1, 1],
  ])('fills two steps when it rests at the centre, and goes to %i and %i', (first, second) => {
    const { move, sources } = axisRig();
    for (const value of [first, 0, second, 0]) move([value]);
    expect(sources.toSorted()).toEqual(['axis:2:+', 'axis:2:-']);
  });

  it('holds either shoulder for as long as it is pushed, when it rests at the centre', () => {
    const { input, move } = axisRig(SHOULDERS);
    move([1, 0]);
    move([-1], 600);
    expect([...input.gamepads.active.down]).toEqual(['rightBumper']);
  });

  it('steers both ways from its first swing, when the layout makes it a stick', () => {
    const { input, move } = axisRig({ stickLeft: 'axis:2:-', stickRight: 'axis:2:+' });
    move([1, -1]);
    expect(input.levelOf('left')).toBe(1);
  });
});
