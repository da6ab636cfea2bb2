import { NO_ASSISTS } from '../../game/core/assists';
import { NO_INPUT } from '../../game/core/input-frame';
import { kitById } from '../../game/storm/content/roster';
import { spawn } from '../../game/storm/rules/fighter';
import { createFight, RULESETS } from '../../game/storm/simulation/create-fight';
import { stepFight } from '../../game/storm/simulation/step-fight';

export const IDLE = NO_INPUT;
export const press = (button) => ({ ...NO_INPUT, held: button, pressed: button });
export const hold = (button) => ({ ...NO_INPUT, held: button });

export function setupOf(changes = {}) {
  const entries = (ids, seat) =>
    ids.map((kitId, index) => ({ kitId, seat: index === 0 ? seat : null }));
  const { own = ['ren'], foes = ['hayato'], seat = 0, ...rest } = changes;
  return {
    seed: 1,
    mode: 'battle',
    map: 'castle',
    difficulty: 'medium',
    assists: NO_ASSISTS,
    team: 'blue',
    own: entries(own, seat),
    foes: entries(foes, null),
    ...rest,
  };
}

/** Two fighters face to face, both on buttons, with nobody keeping score. */
export function faceOff(ownId, foeId, { metres = 1.7, ...changes } = {}) {
  const setup = setupOf(changes);
  const fight = createFight(setup, { ...RULESETS[setup.mode], begin() {}, review() {} });
  const own = spawn(fight, {
    kit: kitById(ownId),
    team: 'blue',
    seat: 0,
    x: 0,
    z: 2,
    yaw: Math.PI / 2,
  });
  const foe = spawn(fight, {
    kit: kitById(foeId),
    team: 'red',
    seat: 1,
    x: metres,
    z: 2,
    yaw: -Math.PI / 2,
  });
  fight.phase = 'fight';
  return { fight, own, foe };
}

/** Runs some ticks and gives their events. A press lasts for the first tick, and is then held. */
export function play(fight, ticks, ...inputs) {
  return Array.from({ length: ticks }, (_, tick) =>
    stepFight(
      fight,
      inputs.map((input) => (tick === 0 ? input : { ...input, pressed: 0 })),
    ),
  ).flat();
}

/** Runs until an event of one of these kinds, and gives it. */
export function playUntil(fight, kinds, ...inputs) {
  for (let tick = 0; tick < 400; tick++) {
    const given = inputs.map((input) => (tick === 0 ? input : { ...input, pressed: 0 }));
    const event = stepFight(fight, given).find(({ kind }) => [kinds].flat().includes(kind));
    if (event) return event;
  }
  return undefined;
}

export const ofKind = (events, wanted) => events.filter(({ kind }) => kind === wanted);
