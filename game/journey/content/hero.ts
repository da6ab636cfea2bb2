import type { Character } from '../character';
import { skill } from './basics';
import { gatheredSun } from './gathered-sun';
import { exposed, poised, stunned, weakened } from './statuses';

const skippingStone = skill('skipping-stone', 'Skipping Stone', 14, {
  text: 'A quick bolt of ki.',
  reach: 'enemy',
  blow: { force: 'bolt', power: 1.7 },
});

export const tideCannon = skill('tide-cannon', 'Tide Cannon', 40, {
  text: 'A beam with the whole sea behind it.',
  reach: 'enemy',
  rest: 1,
  blow: { force: 'beam', power: 3 },
});

export const secondWind = skill('second-wind', 'Second Wind', 14, {
  text: 'Regain 45% health, and shake off harmful effects.',
  reach: 'self',
  rest: 2,
  heals: 0.45,
  cleanses: true,
});

export const anchorDrop = skill('anchor-drop', 'Anchor Drop', 28, {
  text: 'A falling heel that stuns, and so breaks off a wind-up.',
  reach: 'enemy',
  rest: 3,
  blow: { force: 'strike', power: 1.3 },
  gives: [[stunned, 1]],
});

export const squall = skill('squall', 'Squall', 32, {
  text: 'A shower of bolts on every foe.',
  reach: 'enemies',
  rest: 1,
  blow: { force: 'bolt', power: 1.25 },
});

export const gullRush = skill('gull-rush', 'Gull Rush', 22, {
  text: 'Three fast strikes.',
  reach: 'enemy',
  rest: 1,
  blow: { force: 'strike', power: 0.75, hits: 3 },
});

export const keelBreaker = skill('keel-breaker', 'Keel Breaker', 28, {
  text: 'A strike through any defence, which leaves the foe exposed.',
  reach: 'enemy',
  rest: 2,
  blow: { force: 'strike', power: 1.4, pierces: true },
  gives: [[exposed, 2]],
});

export const slackWater = skill('slack-water', 'Slack Water', 10, {
  text: 'Dodge the next blow aimed at you, and answer it.',
  reach: 'self',
  rest: 2,
  gives: [[poised, 2]],
});

export const undertow = skill('undertow', 'Undertow', 22, {
  text: 'A dragging bolt that weakens.',
  reach: 'enemy',
  rest: 2,
  blow: { force: 'bolt', power: 1.7 },
  gives: [[weakened, 2]],
});

export const horizonLine = skill('horizon-line', 'Horizon Line', 55, {
  text: 'A beam swept across every foe.',
  reach: 'enemies',
  rest: 2,
  blow: { force: 'beam', power: 2.4 },
});

export const aro: Character = {
  id: 'aro',
  name: 'Aro',
  about: 'A net-mender from Sallow Quay. If he falls, the battle is lost.',
  stats: { hp: 230, ki: 100, power: 32, defence: 15, speed: 55 },
  techniques: [
    skippingStone,
    tideCannon,
    secondWind,
    anchorDrop,
    squall,
    gullRush,
    keelBreaker,
    slackWater,
    gatheredSun,
    undertow,
    horizonLine,
  ],
};
