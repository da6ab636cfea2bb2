// Fights between bots, at equal gear.

import { NO_ASSISTS } from '../../game/core/assists';
import type { InputFrame } from '../../game/core/input-frame';
import { createBot, think } from '../../game/duel/bots/bot';
import { type Option, optionsOf } from '../../game/duel/bots/options';
import { ARMOURS, WEAPON_CLASSES, WEAPONS } from '../../game/duel/content/gear';
import { CHAPTERS } from '../../game/duel/content/story/chapters';
import type { Fight } from '../../game/duel/fight';
import { powerOf, type School, type WeaponClass } from '../../game/duel/item';
import type { Outfit } from '../../game/duel/outfit';
import { frameOf } from '../../game/duel/rules/stick';
import { createFight } from '../../game/duel/simulation/create-fight';
import { stepFight } from '../../game/duel/simulation/step-fight';
import type { Measurement } from '../support/report';

const SCHOOLS: readonly School[] = ['bastion', 'reed', 'glass'];
const SKILLS = [0.3, 0.6, 0.9];
const FIGHTS_PER_PAIRING = 36;
export const MID_SKILL = 0.5;
const FIGHTS_PER_MOVE = 12;
const POWER = 3;

type Player = (fight: Fight) => InputFrame;

function outfitFor(kind: WeaponClass, school: School): Outfit {
  const [weapon] = WEAPONS.filter((each) => each.class === kind);
  const [armour] = ARMOURS.filter((each) => each.school === school);
  return {
    equipped: {
      weapon: weapon.id,
      armour: armour.id,
      helm: 'brow-cloth',
      ranged: 'roof-nails',
      'weapon.ability': 'crescent-wake',
      'armour.ability': 'ground-tide',
      'helm.ability': 'rising-thorn',
    },
    levels: {
      [weapon.id]: POWER,
      [armour.id]: POWER - powerOf(armour, 0),
      'brow-cloth': POWER,
      'roof-nails': POWER,
    },
  };
}

function fightBetween(seed: number, player: Outfit, foe: Outfit, skill: number): Fight {
  const matchup = { ...CHAPTERS[0].fights[0], foes: [{ ...foe, name: 'Foe', skill }] };
  return createFight({ seed, player, encounterId: matchup.id, assists: NO_ASSISTS }, matchup);
}

export function bot(seed: number, skill: number): Player {
  const player = createBot(seed, skill);
  return (fight) => think(player, fight, fight.fighters[0]);
}

export function wins(fight: Fight, player: Player): boolean {
  while (!fight.outcome) stepFight(fight, player(fight));
  return fight.outcome === 'won';
}

/** Every class against every other, from both sides, over three skills and all kinds of armour. */
export function measureClasses(): Measurement[] {
  const won = WEAPON_CLASSES.map(() => WEAPON_CLASSES.map(() => 0));
  let seed = 0;
  for (const [left, leftClass] of WEAPON_CLASSES.entries()) {
    for (const [right, rightClass] of WEAPON_CLASSES.entries()) {
      for (let index = 0; left !== right && index < FIGHTS_PER_PAIRING; index++) {
        const skill = SKILLS[index % SKILLS.length];
        const school = SCHOOLS[Math.floor(index / SKILLS.length) % SCHOOLS.length];
        const fight = fightBetween(
          ++seed,
          outfitFor(leftClass, school),
          outfitFor(rightClass, school),
          skill,
        );
        if (wins(fight, bot(-seed, skill))) won[left][right]++;
        else won[right][left]++;
      }
    }
  }
  const percent = (count: number, pairings = 1) =>
    (100 * count) / (2 * FIGHTS_PER_PAIRING * pairings);
  return WEAPON_CLASSES.map(({ name }, index) => ({
    name: `${name} wins (%)`,
    value: percent(
      won[index].reduce((sum, count) => sum + count),
      WEAPON_CLASSES.length - 1,
    ),
    atLeast: 40,
    atMost: 60,
    detail: `against each: ${won[index].map((count, other) => (other === index ? '–' : Math.round(percent(count)))).join(' ')}`,
  }));
}

/** Walks into range, and does one thing whenever it can: a whole string, or only its first move. */
function repeater({ way, button, technique, reach }: Option, playsString: boolean): Player {
  const range = technique.throws ? 1.1 : technique.missiles ? 4 : reach.standing - 0.1;
  return ({ tick, fighters: [self, foe] }) => {
    const isNear = Math.abs(foe.x - self.x) <= range;
    if (!isNear) return frameOf(self.action.kind === 'free' ? 'forward' : 'neutral', self.facing);
    const isPressing = playsString ? tick % 3 === 0 : self.action.kind === 'free';
    return isPressing ? frameOf(way, self.facing, button) : frameOf('neutral', self.facing);
  };
}

function movesOf(outfit: Outfit): Option[] {
  const fight = fightBetween(0, outfit, outfit, 0);
  const [self, foe] = fight.fighters;
  const apart = optionsOf(fight, self, ['strike', 'kick', 'ranged']);
  foe.x = self.x + 1;
  return [
    ...apart,
    ...optionsOf(fight, self, ['strike']).filter(({ technique }) => technique.throws),
  ];
}

/** In percent, against each class in turn. */
function shareWon(outfit: Outfit, player: Player): number {
  const results = Array.from({ length: FIGHTS_PER_MOVE }, (_, seed) => {
    const other = WEAPON_CLASSES[seed % WEAPON_CLASSES.length];
    return wins(fightBetween(seed, outfit, outfitFor(other, other.school), MID_SKILL), player);
  });
  return (100 * results.filter(Boolean).length) / FIGHTS_PER_MOVE;
}

/** Each move of each class, with its own school's kicks. */
export function measureRepeats(): Measurement[] {
  const results = WEAPON_CLASSES.flatMap((kind) => {
    const outfit = outfitFor(kind, kind.school);
    return movesOf(outfit).flatMap((option) =>
      (option.length > 1 ? [false, true] : [false]).map((playsString) => ({
        name: `${option.technique.name}${playsString ? "'s string" : ''} (${kind.name})`,
        share: shareWon(outfit, repeater(option, playsString)),
      })),
    );
  }).sort((a, b) => b.share - a.share);
  return [
    {
      name: 'Wins by repeating the best move (%)',
      value: results[0].share,
      atMost: 25,
      detail: results
        .slice(0, 3)
        .map(({ name, share }) => `${name} ${Math.round(share)}`)
        .join(', '),
    },
    {
      name: 'Wins by repeating any move (%)',
      value: results.reduce((sum, { share }) => sum + share, 0) / results.length,
      detail: `${results.length} moves and strings`,
    },
  ];
}
