import { changeGuard } from '../../../body/moves/gestures';
import type { Stance } from '../../../body/stance';
import { CENTRE_GUARD, HIGH_GUARD } from '../../../body/stances';
import type { Fighter } from '../../fight';
import type { Ability, Form, Kit } from '../../kit';
import { subjectOf } from '../../rules/fighter';
import { technique } from '../../technique';
import { school } from '../moves/school';

const river = school(CENTRE_GUARD);
const stone = school(HIGH_GUARD);

/** Stone is for those who hide behind a strong guard or a long blade, and River for the quick. */
function callsForStone({ kit, guard }: Fighter): boolean {
  return kit.size > 1.03 || kit.guard >= 60 || guard < kit.guard * 0.5;
}

function changeTo(form: number, name: string, from: Stance, to: Stance): Ability {
  return {
    cooldownSeconds: 0.5,
    suits: (metres, _self, target) => metres > 2.4 && callsForStone(target) === (form === 1),
    technique: technique(name, from, changeGuard(from, to), {
      onRelease({ events }, fighter) {
        fighter.form = form;
        events.push({ kind: 'changedForm', ...subjectOf(fighter) });
      },
    }),
  };
}

export const RIVER: Form = {
  name: 'River',
  stance: CENTRE_GUARD,
  speed: 5.1,
  light: [
    river.cut('Falling Leaf', { slant: 48, ticks: [15, 6, 24], step: 0.55, damage: 10 }),
    river.cut('Returning Wave', { slant: -112, ticks: [15, 6, 24], step: 0.45, damage: 10 }),
    river.cut('Waterfall', { slant: 6, ticks: [19, 6, 30], step: 0.7, damage: 15, force: 'heavy' }),
  ],
  heavy: [
    river.thrust('Heron’s Bill', { ticks: [24, 6, 28], step: 1, damage: 20, force: 'heavy' }),
    river.whirl('Whirlpool', { ticks: [18, 14, 28], step: 0.7, damage: 22, force: 'crushing' }),
  ],
  ability: changeTo(1, 'Take Stone', CENTRE_GUARD, HIGH_GUARD),
};

export const STONE: Form = {
  name: 'Stone',
  stance: HIGH_GUARD,
  speed: 4.5,
  light: [
    stone.cut('Rockfall', { slant: 30, ticks: [20, 7, 28], step: 1.05, damage: 15 }),
    stone.cut('Millstone', {
      slant: -88,
      ticks: [21, 7, 32],
      step: 0.9,
      damage: 18,
      force: 'heavy',
    }),
  ],
  heavy: [
    stone.cut('Quarry', {
      slant: 136,
      ticks: [27, 7, 28],
      step: 1.1,
      damage: 22,
      force: 'heavy',
      isArmoured: true,
    }),
    stone.cut('Landslide', {
      slant: 4,
      leap: 0.4,
      ticks: [30, 6, 34],
      step: 1.6,
      damage: 29,
      force: 'crushing',
      isArmoured: true,
    }),
  ],
  ability: changeTo(0, 'Take River', HIGH_GUARD, CENTRE_GUARD),
};

export const ren: Kit = {
  id: 'ren',
  name: 'Ren',
  epithet: 'The Straw Ghost',
  description: 'A katana in two stances: quick River and far-reaching Stone. Has Ghost Mode.',
  rank: 'hero',
  size: 1,
  hp: 136,
  guard: 50,
  forms: [RIVER, STONE],
  temperament: { footwork: 'circles', patience: 1, heavies: 0.25, dodges: 0.2 },
  finishers: [
    river.cut('Last Light', {
      slant: 128,
      ticks: [14, 6, 26],
      step: 1.8,
      damage: 10,
      force: 'heavy',
    }),
    river.thrust('Needle of Rain', { ticks: [14, 5, 26], step: 2, damage: 10 }),
    river.cut('Winter Branch', {
      slant: 8,
      leap: 0.45,
      ticks: [21, 6, 26],
      step: 2,
      damage: 10,
      force: 'heavy',
    }),
    river.whirl('Empty Circle', { ticks: [13, 14, 26], step: 1.5, damage: 10 }),
  ],
};
