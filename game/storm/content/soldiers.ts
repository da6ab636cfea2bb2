import { BOW_GUARD, POLE_GUARD, SABRE_GUARD, SHIELD_GUARD } from '../../body/stances';
import type { Kit } from '../kit';
import { bowOf, partingShot, school, within } from './moves/school';

const sabre = school(SABRE_GUARD);
const pole = school(POLE_GUARD);
const shield = school(SHIELD_GUARD);

type Role = Pick<Kit, 'name' | 'description' | 'size' | 'hp' | 'guard' | 'forms' | 'temperament'>;

/** Their wind-ups are long, so that each can be read in a crowd. */
const ROLES = {
  swordsman: {
    name: 'Swordsman',
    description: 'A sabre, and a thrust that cannot be blocked.',
    size: 0.99,
    hp: 40,
    guard: 30,
    temperament: { footwork: 'circles', patience: 1.3, heavies: 0.2, dodges: 0.2 },
    forms: [
      {
        name: 'Sabre',
        stance: SABRE_GUARD,
        speed: 4.6,
        light: [
          sabre.cut('Chop', { slant: 34, ticks: [26, 6, 28], step: 0.6, damage: 9 }),
          sabre.cut('Backhand', { slant: -84, ticks: [20, 6, 32], step: 0.5, damage: 9 }),
        ],
        heavy: [
          sabre.thrust('Run Through', {
            ticks: [40, 6, 36],
            step: 1.2,
            damage: 15,
            force: 'heavy',
            isUnblockable: true,
          }),
        ],
        ability: {
          cooldownSeconds: 8,
          suits: within(2.5, 4),
          technique: sabre.cut('Horseman’s Leap', {
            slant: 20,
            leap: 0.4,
            ticks: [26, 6, 30],
            step: 2.2,
            damage: 16,
            force: 'crushing',
          }),
        },
      },
    ],
  },
  spearman: {
    name: 'Spearman',
    description: 'The longest reach on the field.',
    size: 1.02,
    hp: 36,
    guard: 26,
    temperament: { footwork: 'circles', patience: 1.4, heavies: 0.25, dodges: 0.2 },
    forms: [
      {
        name: 'Spear',
        stance: POLE_GUARD,
        speed: 4.4,
        light: [
          pole.thrust('Jab', { ticks: [25, 5, 26], step: 0.4, damage: 8 }),
          pole.thrust('Second Jab', { ticks: [19, 5, 32], step: 0.5, damage: 9 }),
        ],
        heavy: [
          pole.cut('Reap', {
            slant: 94,
            ticks: [34, 9, 36],
            step: 0.5,
            damage: 14,
            force: 'heavy',
          }),
        ],
        ability: {
          cooldownSeconds: 8,
          suits: within(0, 2.4),
          technique: pole.whirl('Clear the Yard', {
            ticks: [22, 18, 30],
            step: 0.3,
            damage: 14,
            force: 'crushing',
          }),
        },
      },
    ],
  },
  shieldBearer: {
    name: 'Shield-bearer',
    description: 'A guard that is hard to break, and a charge that floors.',
    size: 1.04,
    hp: 48,
    guard: 75,
    temperament: { footwork: 'presses', patience: 1.7, heavies: 0.3, dodges: 0 },
    forms: [
      {
        name: 'Shield',
        stance: SHIELD_GUARD,
        speed: 4.2,
        light: [
          shield.cut('Over the Rim', { slant: 22, ticks: [26, 6, 28], step: 0.5, damage: 8 }),
          shield.thrust('Under the Rim', { ticks: [20, 5, 30], step: 0.5, damage: 8 }),
        ],
        heavy: [
          shield.barge('Bash', {
            ticks: [32, 6, 32],
            step: 1,
            damage: 11,
            force: 'heavy',
            isArmoured: true,
          }),
        ],
        ability: {
          cooldownSeconds: 8,
          suits: within(2.2, 3.8),
          technique: shield.barge('Charge', {
            ticks: [28, 8, 32],
            step: 2.6,
            damage: 14,
            force: 'crushing',
            breaksGuard: true,
            isArmoured: true,
          }),
        },
      },
    ],
  },
  archer: {
    name: 'Archer',
    description: 'A bow. Aim, hold Heavy to draw, and let go.',
    size: 0.97,
    hp: 28,
    guard: 18,
    temperament: { footwork: 'keepsRange', patience: 2, heavies: 0, dodges: 0.6 },
    forms: [
      {
        name: 'Bow',
        stance: BOW_GUARD,
        speed: 4.2,
        light: [
          school(BOW_GUARD).cut('Club', {
            slant: -60,
            hand: 'L',
            ticks: [22, 6, 28],
            step: 0.4,
            damage: 6,
            force: 'heavy',
          }),
        ],
        heavy: [],
        bow: bowOf(BOW_GUARD, 50, 11),
        ability: partingShot('Parting Shot', BOW_GUARD, [0], 10, 8),
      },
    ],
  },
} satisfies Record<string, Role>;

export type RoleId = keyof typeof ROLES;
export const ROLE_IDS = Object.keys(ROLES) as RoleId[];

/** Every army has the same four roles, in its own dress. */
function army(id: string, epithet: string): Kit[] {
  return ROLE_IDS.map((role) => ({
    ...ROLES[role],
    id: `${id}/${role}`,
    epithet,
    rank: 'soldier',
  }));
}

export const INVADERS = army('invader', 'Of the Khan’s Host');
export const RAIDERS = army('raider', 'Of Gull Island');
export const RETAINERS = army('retainer', 'Of Castle Akagi');
