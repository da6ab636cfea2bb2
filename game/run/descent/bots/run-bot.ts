// Plays whole runs. Between battles it goes by simple rules, and sees only what a player would.

import { NO_ASSISTS } from '../../../core/assists';
import type { InputRun } from '../../../core/input-log';
import { Random } from '../../../core/random';
import { Recorder } from '../../../core/recorder';
import type { Battle, BattleEvent } from '../battle';
import { isCurse, relicById } from '../content/relics/catalogue';
import type { Descent, HeldRelic, MapNode, PlaceOf } from '../descent';
import { battleSetupOf, settleBattle } from '../progress/battles';
import { choicesAt, chooseAtEvent, type Entry } from '../progress/events';
import { linksOf, temperable } from '../progress/inventory';
import { openNodes } from '../progress/map';
import { sleep, temperAtRest } from '../progress/rest';
import { buyHealing, buyRelic } from '../progress/shop';
import { enterNode, moveOn, takeReward } from '../progress/travel';
import { BATTLE_SIMULATION } from '../simulation/simulation';
import { BattleBot, type Style } from './battle-bot';

/** One thing that a player does between battles, or one whole battle. */
export type Move =
  | { readonly kind: 'enter'; readonly nodeId: number }
  | { readonly kind: 'take' | 'buy' | 'temper' | 'choose'; readonly id: string }
  | { readonly kind: 'heal' | 'sleep' | 'moveOn' }
  | { readonly kind: 'battle'; readonly inputs: readonly InputRun[] };

const HURT_SHARE = 0.7;
const FAVOURITE_APPEAL = 9;
const PLAIN_ENTRY: Entry = { assists: NO_ASSISTS, newShifts: [] };

function applyMove(descent: Descent, move: Exclude<Move, { kind: 'battle' }>, entry: Entry) {
  switch (move.kind) {
    case 'enter':
      return enterNode(descent, move.nodeId, entry);
    case 'take':
      return takeReward(descent, move.id);
    case 'buy':
      return buyRelic(descent, move.id);
    case 'temper':
      return temperAtRest(descent, move.id);
    case 'choose':
      return chooseAtEvent(descent, move.id, entry);
    case 'heal':
      return buyHealing(descent);
    case 'sleep':
      return sleep(descent);
    case 'moveOn':
      return moveOn(descent);
  }
}

export class RunBot {
  private readonly random: Random;

  /** `onTick` watches its battles. */
  constructor(
    private readonly style: Style,
    seed: number,
    private readonly onTick?: (battle: Battle, events: readonly BattleEvent[]) => void,
  ) {
    this.random = new Random(seed);
  }

  /** Makes one move, and gives the run after it. */
  next(descent: Descent, entry = PLAIN_ENTRY): { move: Move; descent: Descent } {
    if (descent.place.kind === 'battle') return this.fight(descent, descent.place);
    const move = this.decide(descent, entry);
    return { move, descent: applyMove(descent, move, entry) };
  }

  play(start: Descent): Descent {
    let descent = start;
    while (descent.place.kind !== 'result') descent = this.next(descent).descent;
    return descent;
  }

  private fight(descent: Descent, place: PlaceOf<'battle'>) {
    const recorder = new Recorder(BATTLE_SIMULATION, battleSetupOf(descent, place));
    const battle = recorder.state;
    const bot = new BattleBot(battle, this.style, this.random.seed());
    while (!BATTLE_SIMULATION.result(battle)) {
      const events = recorder.step([bot.next()]);
      this.onTick?.(battle, events);
    }
    const move = { kind: 'battle', inputs: recorder.inputs[0] } as const;
    return { move, descent: settleBattle(descent, battle, []) };
  }

  private best<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
    return items
      .map((item) => ({ item, worth: worth(item) + this.random.fraction() }))
      .sort((a, b) => b.worth - a.worth)[0]?.item;
  }

  private decide(descent: Descent, entry: Entry): Exclude<Move, { kind: 'battle' }> {
    const { place, relics, sparks } = descent;
    const isHurt = descent.hp < descent.maxHp * HURT_SHARE;
    // Each curse that it holds makes it warier of another.
    const wariness = 0.2 + relics.filter(isCurse).length;
    const appeal = (relic: HeldRelic) =>
      relicById(relic.id).family === this.style.favours
        ? FAVOURITE_APPEAL
        : 0.3 * linksOf(relic.id, relics).length - (isCurse(relic) ? wariness : 0);
    if (place.kind === 'map') {
      const pull = ({ kind }: MapNode) =>
        isHurt ? Number(kind === 'rest' || kind === 'shop') - Number(kind === 'champion') : 0;
      return { kind: 'enter', nodeId: this.best(openNodes(descent), pull)?.id ?? 0 };
    }
    if (place.kind === 'reward') {
      const relic = this.best(place.offer, appeal);
      if (relic) return { kind: 'take', id: relic.id };
    }
    if (place.kind === 'shop') {
      if (isHurt && buyHealing(descent) !== descent) return { kind: 'heal' };
      const wares = place.wares.filter(
        ({ isSold, price, relic }) => !isSold && price <= sparks && appeal(relic) > -0.5,
      );
      const ware = this.best(wares, ({ relic }) => appeal(relic));
      if (ware) return { kind: 'buy', id: ware.relic.id };
    }
    if (place.kind === 'rest') {
      const relic = !isHurt && this.best(temperable(descent), appeal);
      return relic ? { kind: 'temper', id: relic.id } : { kind: 'sleep' };
    }
    if (place.kind === 'event' && !place.receipt) {
      const open = choicesAt(descent, place.eventId).filter(
        ({ id }) => chooseAtEvent(descent, id, entry) !== descent,
      );
      return { kind: 'choose', id: this.random.pick(open).id };
    }
    return { kind: 'moveOn' };
  }
}
