import { NO_INPUT } from '../../core/input-frame';
import { toTicks } from '../../core/time';
import { goTo } from '../bots/steering';
import { think } from '../bots/think';
import { MAPS } from '../content/maps';
import { ahead, bearing, gap } from '../ground';
import type { Kit } from '../kit';
import type { Director, Fighter, Match } from '../match';
import { fell } from '../rules/blows';
import { free, isFighting, perform, rivalOf, STILL, spawn } from '../rules/fighter';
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

function ownTeam({ fighters, setup }: Match): Fighter[] {
  return fighters.filter(({ team }) => team === setup.team);
}

function bringOn(match: Match, kit: Kit, index: number): void {
  const { gates } = match.arena;
  const gate = gates[index % gates.length];
  const yaw = bearing(gate, STILL);
  const spot = ahead(gate, yaw + index * 2.1, index < gates.length ? 0 : 1.2);
  spawn(match, { ...spot, kit, yaw, team: rivalOf(match.setup.team) });
}

function nextWave(match: Match): void {
  const { soldiers, boss } = MAPS[match.setup.map].sides[rivalOf(match.setup.team)];
  const own = ownTeam(match);
  match.round++;
  match.fighters = own;
  if (match.round < BOSS_ROUND) {
    for (let index = 0; index < CROWDS[match.round - 1]; index++)
      bringOn(match, soldiers[index % soldiers.length], index);
  } else {
    const champion = own.find(({ seat }) => seat !== null) ?? own[0];
    for (const fighter of own) fighter.isWatching = fighter !== champion;
    bringOn(match, boss, 0);
  }
  enterPhase(match, 'intro');
}

function recover(match: Match): void {
  for (const fighter of ownTeam(match)) {
    if (fighter.hp === 0) perform(fighter, 'rise', 'getUp');
    fighter.hp = Math.min(fighter.maxHp, fighter.hp + Math.round(fighter.maxHp * RECOVERY));
  }
}

/** When the player's fighter falls, or the one who faces the boss, the next steps up. */
function handOver(match: Match): void {
  const own = ownTeam(match);
  const hasLain = ({ action }: Fighter) => action.kind === 'dead' && action.tick >= HANDOVER_TICKS;
  const player = own.find(({ seat }) => seat !== null);
  const isNeeded = player ? hasLain(player) : own.every((each) => each.isWatching || hasLain(each));
  const next = isNeeded && own.find(({ hp }) => hp > 0);
  if (!next) return;
  if (next.isWatching) next.action = free();
  next.isWatching = false;
  if (!player) return;
  [next.seat, player.seat] = [player.seat, null];
  match.events.push({ kind: 'tookOver', fighter: next });
}

function judge(match: Match): void {
  const { team } = match.setup;
  if (!stands(match, team)) decide(match, rivalOf(team), 'over');
  else if (stands(match, rivalOf(team))) handOver(match);
  else if (match.round < BOSS_ROUND) {
    clearHazards(match);
    enterPhase(match, 'lull');
  } else {
    for (const double of match.fighters.filter(({ rank }) => rank === 'double'))
      fell(match, double, false);
    decide(match, team, 'over');
  }
}

/** Four against four, two waves of soldiers, and the boss, whom the team faces one at a time. */
export const BATTLE: Director = {
  begin(match) {
    const { own, foes, team } = match.setup;
    lineUp(match, own, team, 3.5);
    lineUp(match, foes, rivalOf(team), 3.5);
  },
  review(match) {
    const { phase, phaseTick, round } = match;
    const introTicks = round === BOSS_ROUND ? INTRO_TICKS * 2 : INTRO_TICKS;
    if (phase === 'intro' && phaseTick >= introTicks) enterPhase(match, 'fight');
    if (phase === 'fight') judge(match);
    if (phase === 'lull' && phaseTick === LULL_TICKS / 2) recover(match);
    if (phase === 'lull' && phaseTick >= LULL_TICKS) nextWave(match);
    if (phase === 'over') celebrate(match);
  },
  command(match, fighter) {
    if (isFighting(fighter)) return think(match, fighter);
    const { halfWidth, halfDepth } = match.arena;
    const place = { x: 1.2 - halfWidth, z: 1.5 - halfDepth + fighter.id * 1.5 };
    if (gap(fighter, place) > 0.5) return goTo(match, fighter, place);
    fighter.yaw = bearing(fighter, STILL);
    if (fighter.action.kind === 'free') perform(fighter, 'pose', 'kneel');
    return NO_INPUT;
  },
};
