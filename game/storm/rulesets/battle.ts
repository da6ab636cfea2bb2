import { NO_INPUT } from '../../core/input-frame';
import { toTicks } from '../../core/time';
import { goTo } from '../bots/steering';
import { think } from '../bots/think';
import { MAPS } from '../content/maps';
import type { Fight, Fighter, Ruleset } from '../fight';
import { ahead, bearing, gap } from '../ground';
import type { Kit } from '../kit';
import { fell } from '../rules/blows';
import { free, isFighting, perform, rivalOf, STILL, spawn, subjectOf } from '../rules/fighter';
import {
  celebrate,
  clearHazards,
  decide,
  enterPhase,
  INTRO_TICKS,
  LULL_TICKS,
  lineUp,
  stands,
} from './staging';

/** After the four against four: how many soldiers each wave brings. Then comes the boss. */
const CROWDS = [8, 12];
export const BOSS_ROUND = CROWDS.length + 1;
/** The share of full HP that a lull gives back. The fallen get up with that much. */
const RECOVERY = 0.45;
/** A player sees their fighter fall before they take over the next. */
const HANDOVER_TICKS = toTicks(1.4);

function ownTeam({ fighters, setup }: Fight): Fighter[] {
  return fighters.filter(({ team }) => team === setup.team);
}

function bringOn(fight: Fight, kit: Kit, index: number): void {
  const { gates } = fight.arena;
  const gate = gates[index % gates.length];
  const yaw = bearing(gate, STILL);
  const spot = ahead(gate, yaw + index * 2.1, index < gates.length ? 0 : 1.2);
  spawn(fight, { ...spot, kit, yaw, team: rivalOf(fight.setup.team) });
}

function nextWave(fight: Fight): void {
  const { soldiers, boss } = MAPS[fight.setup.map].sides[rivalOf(fight.setup.team)];
  const own = ownTeam(fight);
  fight.round++;
  fight.fighters = own;
  if (fight.round < BOSS_ROUND) {
    for (let index = 0; index < CROWDS[fight.round - 1]; index++)
      bringOn(fight, soldiers[index % soldiers.length], index);
  } else {
    const champion = own.find(({ seat }) => seat !== null) ?? own[0];
    for (const fighter of own) fighter.isWatching = fighter !== champion;
    bringOn(fight, boss, 0);
  }
  enterPhase(fight, 'intro');
}

function recover(fight: Fight): void {
  for (const fighter of ownTeam(fight)) {
    if (fighter.hp === 0) perform(fighter, 'rise', 'getUp');
    fighter.hp = Math.min(fighter.maxHp, fighter.hp + Math.round(fighter.maxHp * RECOVERY));
  }
}

/** When the player's fighter falls, or the one who faces the boss, the next steps up. */
function handOver(fight: Fight): void {
  const own = ownTeam(fight);
  const hasLain = ({ action }: Fighter) => action.kind === 'dead' && action.tick >= HANDOVER_TICKS;
  const player = own.find(({ seat }) => seat !== null);
  const isNeeded = player ? hasLain(player) : own.every((each) => each.isWatching || hasLain(each));
  const next = isNeeded && own.find(({ hp }) => hp > 0);
  if (!next) return;
  if (next.isWatching) next.action = free();
  next.isWatching = false;
  if (!player) return;
  [next.seat, player.seat] = [player.seat, null];
  fight.events.push({ kind: 'tookOver', ...subjectOf(next) });
}

function judge(fight: Fight): void {
  const { team } = fight.setup;
  if (!stands(fight, team)) decide(fight, rivalOf(team), 'over');
  else if (stands(fight, rivalOf(team))) handOver(fight);
  else if (fight.round < BOSS_ROUND) {
    clearHazards(fight);
    enterPhase(fight, 'lull');
  } else {
    for (const double of fight.fighters.filter(({ rank }) => rank === 'double'))
      fell(fight, double, false);
    decide(fight, team, 'over');
  }
}

/** Four against four, two waves of soldiers, and the boss, whom the team faces one at a time. */
export const BATTLE: Ruleset = {
  roamsInLull: true,
  sparesPlayer: false,
  hasOutrightKills: true,
  begin(fight) {
    const { own, foes, team } = fight.setup;
    lineUp(fight, own, team, 3.5);
    lineUp(fight, foes, rivalOf(team), 3.5, 'firstFoe');
  },
  review(fight) {
    const { phase, phaseTick, round } = fight;
    const introTicks = round === BOSS_ROUND ? INTRO_TICKS * 2 : INTRO_TICKS;
    if (phase === 'intro' && phaseTick >= introTicks) enterPhase(fight, 'fight');
    if (phase === 'fight') judge(fight);
    if (phase === 'lull' && phaseTick === LULL_TICKS / 2) recover(fight);
    if (phase === 'lull' && phaseTick >= LULL_TICKS) nextWave(fight);
    if (phase === 'over') celebrate(fight);
  },
  think(fight, fighter) {
    if (isFighting(fighter)) return think(fight, fighter);
    const { halfWidth, halfDepth } = fight.arena;
    const place = { x: 1.2 - halfWidth, z: 1.5 - halfDepth + fighter.id * 1.5 };
    if (gap(fighter, place) > 0.5) return goTo(fight, fighter, place);
    fighter.yaw = bearing(fighter, STILL);
    if (fighter.action.kind === 'free') perform(fighter, 'pose', 'kneel');
    return NO_INPUT;
  },
};
