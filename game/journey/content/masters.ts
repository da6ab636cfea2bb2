import type { Technique } from '../technique';
import { type Boons, type Seller, type Ware, wareOf } from '../ware';
import { fogBell, smellingSalts } from './allies';
import { gatheredSun } from './gathered-sun';
import * as hero from './hero';

const DRILL_RANKS = 5;

type Lesson = readonly [technique: Technique, price: number, opensAfter?: number];

function syllabus(
  metAfter: number,
  lessons: readonly Lesson[],
  [id, name, text, price, boons]: readonly [string, string, string, number, Partial<Boons>],
): Pick<Seller, 'opensAfter' | 'wares'> {
  const drill: Ware = {
    id,
    name,
    text,
    kind: 'drill',
    price,
    limit: DRILL_RANKS,
    opensAfter: metAfter,
    boons,
  };
  const taught = lessons.map(([technique, cost, opensAfter = metAfter]) =>
    wareOf('lesson', technique, cost, opensAfter),
  );
  return { opensAfter: metAfter, wares: [...taught, drill] };
}

export const nerin: Seller = {
  id: 'nerin',
  name: 'Old Nerin',
  title: 'Hermit of the tide line',
  greeting: 'The sea does not push. It arrives. Pay me, and I will say it slower.',
  ...syllabus(
    1,
    [
      [hero.tideCannon, 60],
      [hero.secondWind, 90],
      [hero.squall, 180, 5],
    ],
    ['deep-breathing', 'Deep Breathing', 'Everyone has 8 more ki.', 70, { ki: 8 }],
  ),
};

export const gudge: Seller = {
  id: 'gudge',
  name: 'Aunt Gudge',
  title: 'Anchorsmith',
  greeting: 'Ki is all very well. Have you tried hitting it?',
  ...syllabus(
    5,
    [
      [hero.gullRush, 160],
      [hero.anchorDrop, 240],
      [hero.keelBreaker, 380, 9],
    ],
    ['chain-hauling', 'Chain Hauling', 'Everyone has 5% more health.', 110, { hp: 0.05 }],
  ),
};

export const sefu: Seller = {
  id: 'sefu',
  name: 'Sefu',
  title: 'The last astronomer',
  greeting: 'Nobody is big enough to make a sun. You only hold out your hands, and ask.',
  ...syllabus(
    10,
    [
      [gatheredSun, 420],
      [smellingSalts, 340],
      [fogBell, 340],
    ],
    ['sun-salute', 'Sun Salute', 'Everyone has 4% more power.', 190, { power: 0.04 }],
  ),
};

export const lull: Seller = {
  id: 'lull',
  name: 'Lull',
  title: 'Who ferries, and does not land',
  greeting: 'I teach what to do between one blow and the next. It is most of life.',
  ...syllabus(
    17,
    [
      [hero.slackWater, 400],
      [hero.undertow, 560],
      [hero.horizonLine, 900],
    ],
    ['standing-still', 'Standing Still', 'Everyone has 5 more defence.', 220, { defence: 5 }],
  ),
};

export const MASTERS: readonly Seller[] = [nerin, gudge, sefu, lull];
