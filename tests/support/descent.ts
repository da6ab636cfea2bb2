import { NO_ASSISTS } from '../../game/core/assists';
import { NO_INPUT } from '../../game/core/input-frame';
import { BULLET_SHAPE } from '../../game/run/bullet-shapes';
import { CHOICE_BUTTON } from '../../game/run/descent/battle';
import { battleSetupOf, settleBattle } from '../../game/run/descent/progress/battles';
import { found } from '../../game/run/descent/progress/inventory';
import { stepBattle } from '../../game/run/descent/rules/step-battle';
import { createBattle } from '../../game/run/descent/simulation/create-battle';
import { BUTTON } from '../../game/run/fight';
import { cursorAt } from '../../game/run/rules/timing';
import { NO_RANKS } from '../../game/run/rules/upgrades';

export const ACT = { ...NO_INPUT, held: BUTTON.act, pressed: BUTTON.act };
export const ENTRY = { assists: NO_ASSISTS, newShifts: [] };

/** Relics are given by id, or as they are held. Classic's special changes nothing but recovery. */
export function setupWith({ relics = [], ...changes } = {}) {
  return {
    kind: 'battle',
    seed: 1,
    difficulty: 1,
    playerId: 'classic',
    ranks: NO_RANKS,
    enemyId: 'vanguard',
    assists: NO_ASSISTS,
    maxHp: 60,
    relics: relics.map((relic) => (typeof relic === 'string' ? found(relic) : relic)),
    resolve: 0,
    shields: 0,
    marks: [],
    act: 0,
    depth: 0,
    isFierce: false,
    hasHazard: false,
    allies: [],
    lastOpeningId: null,
    ...changes,
  };
}

export const BOSS = { kind: 'boss', enemyId: 'organist', difficulty: 4 };

/** A battle whose waves fire nothing, so that a test can place each bullet itself. */
export function emptyBattle({ shift, ...changes } = {}) {
  const calm = { id: 'calm', name: 'Calm', shift, volleys: [] };
  const battle = createBattle(setupWith(changes));
  const rotations = battle.rotations.map(() => [calm]);
  battle.state.nextWave = 0;
  return { ...battle, repertoire: [calm], rotations, log: [] };
}

export function step(battle, input = NO_INPUT, ticks = 1) {
  for (let tick = 0; tick < ticks; tick++) {
    const events = stepBattle(battle, input);
    battle.log?.push(...events);
  }
  return battle;
}

/** Presses on through whatever waits for a press. */
export function until(battle, kind, inputFor = () => NO_INPUT) {
  for (let tick = 0; battle.state.step.kind !== kind; tick++) {
    if (tick > 3000) throw new Error(`It stays at ${battle.state.step.kind}, short of ${kind}`);
    const waits = ['intro', 'lesson', 'talk'].includes(battle.state.step.kind);
    step(battle, waits ? ACT : inputFor(battle));
  }
  return battle;
}

export function choose(battle, choice) {
  until(battle, 'choose');
  step(battle, NO_INPUT, 20);
  return step(battle, { ...NO_INPUT, pressed: CHOICE_BUTTON[choice] });
}

/** Takes Strike, stops every cursor at `where`, and gives the result. */
export function strikeAt(battle, where = 0.5) {
  choose(battle, 'strike');
  while (battle.state.step.kind === 'aim') {
    const { stepTick, step: aim } = battle.state;
    const isThere = cursorAt(battle, stepTick + 1 - aim.stops.length * 24) >= where - 0.01;
    step(battle, isThere ? ACT : NO_INPUT);
  }
  return battle.state.step.result;
}

/** A bullet that hangs still, so far from the soul. */
export function place(battle, x, y = 0, more = {}) {
  const { soul, bullets } = battle.state;
  const still = { heading: 0, speed: 0, warningTicks: 0, shape: BULLET_SHAPE.orb };
  bullets.add({ ...still, x: soul.x + x, y: soul.y + y, ...more });
  return battle;
}

export function graze(battle, times = 1, distance = 0.5) {
  for (let time = 0; time < times; time++) step(place(battle, distance, 0, { lifeTicks: 1 }));
  return step(battle, NO_INPUT, 2);
}

/** Takes a hit, and waits until the soul can be touched again. */
export function takeHit(battle) {
  step(place(battle, 0));
  while (battle.state.soul.recoveryTicks > 0 && battle.state.step.kind === 'dodge') step(battle);
  return battle;
}

export const eventsOf = (battle, kind) => battle.log.filter((event) => event.kind === kind);

/** Ends the battle that a run is at in a given way, with some of its state changed. */
export function ended(descent, kind, change = () => {}) {
  const battle = createBattle(battleSetupOf(descent, descent.place));
  battle.state.step = { kind };
  change(battle.state);
  return settleBattle(descent, battle, []);
}
