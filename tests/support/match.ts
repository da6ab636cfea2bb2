import { NO_ASSISTS } from '../../game/core/assists';
import { NO_INPUT } from '../../game/core/input-frame';
import { kitById } from '../../game/storm/content/roster';
import { spawn } from '../../game/storm/rules/fighter';
import { createMatch } from '../../game/storm/simulation/create-match';
import { stepMatch } from '../../game/storm/simulation/step-match';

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
  const match = createMatch(setupOf(changes), { begin() {}, review() {} });
  const own = spawn(match, {
    kit: kitById(ownId),
    team: 'blue',
    seat: 0,
    x: 0,
    z: 2,
    yaw: Math.PI / 2,
  });
  const foe = spawn(match, {
    kit: kitById(foeId),
    team: 'red',
    seat: 1,
    x: metres,
    z: 2,
    yaw: -Math.PI / 2,
  });
  match.phase = 'fight';
  return { match, own, foe };
}

/** Runs some ticks and gives their events. A press lasts for the first tick, and is then held. */
export function play(match, ticks, ...commands) {
  return Array.from({ length: ticks }, (_, tick) =>
    stepMatch(
      match,
      commands.map((command) => (tick === 0 ? command : { ...command, pressed: 0 })),
    ),
  ).flat();
}

/** Runs until an event of one of these kinds, and gives it. */
export function playUntil(match, kinds, ...commands) {
  for (let tick = 0; tick < 400; tick++) {
    const given = commands.map((command) => (tick === 0 ? command : { ...command, pressed: 0 }));
    const event = stepMatch(match, given).find(({ kind }) => [kinds].flat().includes(kind));
    if (event) return event;
  }
  return undefined;
}

export const ofKind = (events, wanted) => events.filter(({ kind }) => kind === wanted);
