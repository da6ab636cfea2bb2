import { Animator } from '../../game/body/animator';
import { travelAt } from '../../game/body/move';
import { LENGTH } from '../../game/body/skeleton';
import { point } from '../../game/body/transform';
import { add, distance, kept, scale, ZERO } from '../../game/body/vector';

export const TICK = 1 / 60;
const JOINTS = [
  'pelvis',
  'chest',
  'head',
  ...['elbow', 'hand', 'knee', 'foot', 'toe'].flatMap((name) => [`${name}L`, `${name}R`]),
];
const STANDING = {
  at: ZERO,
  yaw: 0,
  size: 1,
  velocity: ZERO,
  isGuarding: false,
  move: null,
  tick: 0,
  walks: false,
  lookAt: null,
};

export function inWorld({ bones, place }) {
  return Object.fromEntries(JOINTS.map((name) => [name, point(place, bones[name].at)]));
}

function lasting({ bones, place }) {
  const copy = ({ at, x, y, z }) => ({ at: kept(at), x: kept(x), y: kept(y), z: kept(z) });
  const copies = Object.entries(bones).map(([name, bone]) => [name, copy(bone)]);
  return { bones: Object.fromEntries(copies), place: copy(place) };
}

/** Every tick of some bearings, as the game would draw them. */
export function film(stance, bearings) {
  const animator = new Animator(() => 0);
  return bearings.map((bearing) =>
    lasting(animator.update({ ...STANDING, stance, ...bearing }, TICK)),
  );
}

export function through(move, from = ZERO, until = move.ticks) {
  return Array.from({ length: until + 1 }, (_, tick) => ({
    move,
    tick,
    at: add(from, travelAt(move, tick)),
  }));
}

export function faultsIn(frames) {
  const faults = new Set();
  const worlds = frames.map(inWorld);
  for (const [tick, now] of worlds.entries()) {
    const [before, after] = [worlds[tick - 1], worlds[tick + 1]];
    const { bones } = frames[tick];
    for (const joint of JOINTS) {
      if (!(now[joint][1] > -0.012)) faults.add(`${joint} is under the floor`);
      // A fast limb is fine. One that leaves the line between its neighbouring ticks has jumped.
      if (
        before &&
        after &&
        distance(now[joint], scale(add(before[joint], after[joint]), 0.5)) > 0.16
      )
        faults.add(`${joint} jumps`);
    }
    for (const side of ['L', 'R']) {
      const toe = `toe${side}`;
      const isPlanted = before && Math.max(now[toe][1], before[toe][1]) < 0.001;
      if (isPlanted && distance(now[toe], before[toe]) > 0.01) faults.add(`${toe} slides`);
      if (distance(bones[`forearm${side}`].at, bones[`hand${side}`].at) > LENGTH.forearm + 0.09)
        faults.add(`hand${side} leaves its arm`);
    }
  }
  return [...faults];
}
