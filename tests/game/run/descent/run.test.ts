import { describe, expect, it } from 'vitest';
import { Random } from '../../../../game/core/random';
import { fighterById } from '../../../../game/run/content/fighters/roster';
import { FLOORS } from '../../../../game/run/descent/act';
import { RunBot } from '../../../../game/run/descent/bots/run-bot';
import { isCurse } from '../../../../game/run/descent/content/relics/catalogue';
import { descentSchema } from '../../../../game/run/descent/descent';
import { battleSetupOf } from '../../../../game/run/descent/progress/battles';
import { drawRelics, found, linksOf } from '../../../../game/run/descent/progress/inventory';
import { openNodes, reachableFrom, routesOf } from '../../../../game/run/descent/progress/map';
import { sleep, temperAtRest } from '../../../../game/run/descent/progress/rest';
import {
  buyHealing,
  buyRelic,
  liftCurse,
  stockShop,
} from '../../../../game/run/descent/progress/shop';
import {
  createDescent,
  enterNode,
  moveOn,
  plainRecipe,
  takeReward,
} from '../../../../game/run/descent/progress/travel';
import { createBattle } from '../../../../game/run/descent/simulation/create-battle';
import { ENTRY, ended } from '../../../support/descent';

const fresh = (seed = 1, changes = {}) => ({
  ...createDescent(fighterById('sentry'), plainRecipe(seed)),
  ...changes,
});
const SEEDS = Array.from({ length: 300 }, (_, seed) => seed);

const inFirstBattle = (seed, changes) => enterNode(fresh(seed, changes), 0, ENTRY);

describe('a map', () => {
  it('has six floors and a boss, all within reach, on stairs that never cross', () => {
    for (const descent of SEEDS.map((seed) => fresh(seed))) {
      const { map } = descent;
      expect(reachableFrom(map, openNodes(descent)).size).toBe(map.length);
      for (const route of routesOf(map)) {
        expect(route.map(({ floor }) => floor)).toEqual([0, 1, 2, 3, 4, 5, FLOORS]);
        expect(route[FLOORS].foeId).toBe('organist');
      }
      const stairs = map.flatMap((from) => from.next.map((id) => [from, map[id]]));
      const cross = ([a, b], [c, d]) => a.floor === c.floor && a.lane < c.lane && b.lane > d.lane;
      expect(stairs.some((one) => stairs.some((other) => cross(one, other)))).toBe(false);
    }
  });

  it('holds every kind of node, shows each foe, and has routes that differ in their fights', () => {
    for (const descent of SEEDS.map((seed) => fresh(seed))) {
      const { map } = descent;
      expect(new Set(map.map(({ kind }) => kind)).size).toBe(6);
      const fights = map.filter(({ kind }) => ['battle', 'champion'].includes(kind));
      expect(fights.every(({ foeId }) => foeId && foeId !== 'sentry')).toBe(true);
      const counts = routesOf(map).map(
        (route) => route.filter((node) => fights.includes(node)).length,
      );
      expect(Math.min(...counts)).toBeGreaterThanOrEqual(2);
      expect(Math.max(...counts)).toBeGreaterThan(Math.min(...counts));
    }
  });

  it('lets nobody skip a floor, or leave a battle', () => {
    const descent = fresh();
    expect(enterNode(descent, descent.map.length - 1, ENTRY)).toBe(descent);
    const fighting = inFirstBattle();
    expect(enterNode(fighting, fighting.map[0].next[0], ENTRY)).toBe(fighting);
    expect(moveOn(fighting)).toBe(fighting);
  });
});

describe('after a battle', () => {
  it('wounds, Resolve, shields and counters go on into the next', () => {
    const after = ended(inFirstBattle(1, { relics: [found('close-shave')] }), 'won', (state) => {
      Object.assign(state, { playerHp: 7, resolve: 5, shields: 1 });
      state.effects[1].count = 4;
    });
    const next = { kind: 'battle', ...ENTRY, trial: null, checkpoint: null };
    const { state } = createBattle(battleSetupOf(after, next));
    expect([state.playerHp, state.resolve, state.shields, state.effects[1].count]).toEqual([
      7, 5, 1, 4,
    ]);
  });

  it('sparing pays fewer Sparks, and offers the keepsake', () => {
    const [felled, spared] = ['won', 'spared'].map((kind) => ended(inFirstBattle(), kind));
    const keepsake = `keepsake-${spared.map[0].foeId}`;
    const offers = ({ place }) => place.offer.map(({ id }) => id);
    expect([felled.place.sparks, spared.place.sparks]).toEqual([20, 10]);
    expect(offers(spared)).toContain(keepsake);
    expect(offers(felled)).not.toContain(keepsake);
    expect(takeReward(felled, keepsake)).toBe(felled);
    const taken = takeReward(spared, keepsake);
    expect(takeReward(taken, keepsake).relics).toEqual([found(keepsake)]);
  });

  it('the offer is the same however the battle went', () => {
    const hurt = ended(
      inFirstBattle(),
      'won',
      (state) => state.luckRandom.seed() && state.playerHp--,
    );
    expect(hurt.place.offer).toEqual(ended(inFirstBattle(), 'won').place.offer);
  });

  it('an offer has nothing that is held, nothing that could not act, and one curse at most', () => {
    for (const seed of SEEDS) {
      const offer = drawRelics(fresh(1, { relics: [found('catgut')] }), new Random(seed), 3, 1);
      const ids = new Set(offer.map(({ id }) => id));
      expect([ids.size, ids.has('catgut'), ids.has('comet-tail')]).toEqual([3, false, false]);
      expect(offer.filter(isCurse).length).toBeLessThanOrEqual(1);
    }
    expect(linksOf('moths-wager', [found('close-shave'), found('lead-boots')])).toMatchObject([
      { held: { id: 'close-shave' }, way: 'feeds' },
    ]);
  });

  it('the next does not open with the same wave', () => {
    for (const seed of SEEDS.slice(0, 40)) {
      const descent = inFirstBattle(seed);
      const openingOf = (run) => createBattle(battleSetupOf(run, descent.place)).rotations[0][0].id;
      expect(openingOf(ended(descent, 'won'))).not.toBe(openingOf(descent));
    }
  });
});

describe('the shop and the rest', () => {
  const shopping = (changes) => {
    const descent = fresh(1, {
      hp: 10,
      relics: [found('glass-heart'), found('catgut')],
      ...changes,
    });
    return { ...descent, place: stockShop(descent) };
  };

  it('sell each thing once, and nothing on credit', () => {
    const rich = shopping({ sparks: 500 });
    const [{ relic, price }] = rich.place.wares;
    const buyAll = (run) => liftCurse(buyHealing(buyRelic(run, relic.id)), 'glass-heart');
    const after = buyAll(rich);
    expect(after).toMatchObject({ hp: 24, sparks: 445 - price, relics: [found('catgut'), relic] });
    expect(buyAll(after)).toBe(after);
    expect(liftCurse(after, 'catgut')).toBe(after);
    const poor = shopping({ sparks: 24 });
    expect(buyAll(poor)).toBe(poor);
  });

  it('heal or temper, but not both', () => {
    const resting = { ...shopping(), place: { kind: 'rest' } };
    expect(temperAtRest(sleep(resting), 'catgut')).toMatchObject({
      hp: 31,
      relics: resting.relics,
    });
    const tempered = sleep(temperAtRest(resting, 'catgut'));
    expect([tempered.hp, tempered.relics[1].isTempered]).toEqual([10, true]);
  });
});

describe('whole runs', () => {
  it('pass only through states that can be stored, and end in death for one who stands still', () => {
    for (const seed of SEEDS.slice(0, 12)) {
      const bot = new RunBot({ reactionSeconds: 0, holds: { x: 0, y: 0 } }, seed);
      let descent = fresh(seed);
      while (descent.place.kind !== 'result') {
        ({ descent } = bot.next(descent));
        expect(descentSchema.parse(JSON.parse(JSON.stringify(descent)))).toEqual(descent);
      }
      expect(descent.place.ending).toBe('died');
    }
  });
});
