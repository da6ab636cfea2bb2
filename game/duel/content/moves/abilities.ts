import { roar, toss } from '../../../body/moves/gestures';
import type { Stance } from '../../../body/stance';
import { retimed } from '../../../body/variations';
import type { Ability, Rarity, Slot } from '../../item';
import type { Missile, Technique } from '../../technique';
import { formsOf } from './forms';

type Gesture = (stance: Stance) => Pick<Technique, 'move'> & Partial<Technique>;

const releasing = (move: Technique['move'], ticks: number, startUp: number) => ({
  move: { ...retimed(move, ticks), startUp, active: 1, recovery: ticks - startUp - 1 },
});

const SLASH: Gesture = (stance) => ({
  move: formsOf(stance).cut('', [20, 6, 24], { slant: 140, step: 0.3, damage: 0, force: 'heavy' })
    .move,
});
const STAMP: Gesture = (stance) => ({
  move: formsOf(stance).kick('', [20, 5, 22], { leg: 'lead', height: 0.1, step: 0.2, damage: 0 })
    .move,
});
const CALL: Gesture = (stance) => releasing(roar(stance), 54, 17);
const FLING: Gesture = (stance) => releasing(toss(stance), 44, 20);

function ability(
  slot: Slot,
  [id, name, rarity, cooldownSeconds]: [string, string, Rarity, number],
  text: string,
  gesture: Gesture,
  ...missiles: Missile[]
): Ability {
  return {
    kind: 'ability',
    slot,
    id,
    name,
    rarity,
    text,
    cooldownSeconds,
    technique: (stance) => ({
      limbs: [],
      blade: stance.blade,
      ...gesture(stance),
      name,
      missiles,
      source: 'shadow',
    }),
  };
}

const MOON: Missile = {
  look: 'moon',
  speed: 9,
  radius: 0.16,
  height: 1.34,
  damage: 6,
  force: 'light',
};
const STAR: Missile = {
  look: 'star',
  origin: 'foe',
  speed: 0,
  height: 3.1,
  climb: -9,
  radius: 0.32,
  delay: 0.45,
  seconds: 0.33,
  damage: 14,
  force: 'crushing',
};
const THORN: Missile = {
  look: 'thorn',
  origin: 'foe',
  speed: 0,
  height: 1,
  stretch: 0.9,
  radius: 0.24,
  delay: 0.6,
  seconds: 0.2,
  damage: 15,
  force: 'crushing',
};

export const ABILITIES = [
  ability(
    'weapon',
    ['crescent-wake', 'Crescent Wake', 'common', 4],
    'The cut flies on without the blade. It can be ducked.',
    SLASH,
    {
      look: 'crescent',
      speed: 9,
      height: 1.7,
      stretch: 0.35,
      radius: 0.2,
      damage: 15,
      force: 'crushing',
    },
  ),
  ability(
    'weapon',
    ['night-lunge', 'Night Lunge', 'fine', 4],
    'A thrust across half the hall. It can be ducked or jumped.',
    (stance) =>
      formsOf(stance).thrust('', [26, 6, 30], { step: 2.8, damage: 18, force: 'crushing' }),
  ),
  ability(
    'weapon',
    ['eclipse', 'Eclipse', 'epic', 6],
    'A vast somersaulting cut. The only answer is to be elsewhere.',
    (stance) =>
      formsOf(stance).cut('', [34, 7, 30], {
        slant: 0,
        step: 2,
        leap: 0.78,
        flips: true,
        damage: 20,
        force: 'crushing',
      }),
  ),

  ability(
    'armour',
    ['ground-tide', 'Ground Tide', 'common', 5],
    'A stamp sends a wave along the floor. It can be jumped.',
    STAMP,
    { look: 'tide', speed: 7, height: 0.26, radius: 0.28, damage: 14, force: 'crushing' },
  ),
  ability(
    'armour',
    ['black-sun', 'Black Sun', 'rare', 6],
    'Shadow bursts out on every side. It can be outrun.',
    CALL,
    {
      look: 'nova',
      origin: 'self',
      speed: 0,
      height: 1,
      radius: 1.6,
      delay: 0.25,
      seconds: 0.12,
      damage: 17,
      force: 'crushing',
    },
  ),
  ability(
    'armour',
    ['comet-heel', 'Comet Heel', 'epic', 4],
    'A flying kick from far away. It can be ducked.',
    (stance) =>
      formsOf(stance).kick('', [22, 12, 24], {
        leg: 'lead',
        height: 1.5,
        step: 3.8,
        rise: 0.55,
        turn: 1,
        damage: 17,
        force: 'crushing',
      }),
  ),

  ability(
    'helm',
    ['rising-thorn', 'Rising Thorn', 'common', 5],
    'A spike grows where the foe stands. It can be stepped out of.',
    CALL,
    THORN,
  ),
  ability(
    'helm',
    ['falling-stars', 'Falling Stars', 'rare', 6],
    'One star falls on the foe, and a second just behind. Step in.',
    CALL,
    STAR,
    { ...STAR, speed: 4, delay: 0.7 },
  ),
  ability(
    'helm',
    ['tithe', 'Tithe', 'legendary', 6],
    'A slow orb that gives you the health it takes. It can be ducked or jumped.',
    FLING,
    {
      look: 'orb',
      speed: 4.5,
      radius: 0.14,
      height: 1.26,
      seconds: 2.5,
      damage: 14,
      force: 'heavy',
      leech: 1,
    },
  ),

  ability(
    'ranged',
    ['three-moons', 'Three Moons', 'fine', 5],
    'Three shots, one after another. They can be ducked.',
    FLING,
    MOON,
    { ...MOON, delay: 0.16 },
    { ...MOON, delay: 0.32, force: 'heavy' },
  ),
  ability(
    'ranged',
    ['returning-swallow', 'Returning Swallow', 'rare', 5],
    'It flies out, and comes back. It must be ducked twice.',
    FLING,
    {
      look: 'crescent',
      speed: 12,
      acceleration: [-13, 0],
      height: 1.36,
      radius: 0.2,
      seconds: 1.8,
      damage: 16,
      force: 'heavy',
    },
  ),
  ability(
    'ranged',
    ['hailstone', 'Hailstone', 'epic', 4],
    'A lob that lands three paces off. It can be run under.',
    FLING,
    {
      look: 'star',
      speed: 3.6,
      climb: 5,
      acceleration: [0, -15],
      height: 1.6,
      radius: 0.36,
      seconds: 0.9,
      damage: 17,
      force: 'crushing',
    },
  ),
];
