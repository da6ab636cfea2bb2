// From the save and a stage to the setup of a fight.

import type { RuleAssists } from '../../core/assists';
import type { Character } from '../character';
import { BASICS } from '../content/basics';
import { revert, transformInto } from '../content/forms';
import { aro } from '../content/hero';
import { STAGES } from '../content/story/sagas';
import type { Entrant, FightSetup } from '../rules/create-fight';
import { levelAt, statsAt } from '../rules/levels';
import type { Stage } from '../stage';
import type { Technique } from '../technique';
import { boonOf, countOf, WARES } from './buying';
import { formsOf, teamOf } from './campaign';
import type { Progress } from './journey-section';

const STARTING_KI = 0.5;
const CRITICAL_CHANCE = 0.08;
const ITEMS = WARES.filter(({ kind }) => kind === 'item');

/** A skill that no master teaches is known from the start. */
function knows(progress: Progress, technique: Technique): boolean {
  const lesson = WARES.find((ware) => ware.technique === technique);
  return !lesson || countOf(progress, lesson) > 0;
}

/** Everyone shares one level, so nobody falls behind on the bench. */
export function memberOf(progress: Progress, character: Character): Entrant {
  const boon = (name: Parameters<typeof boonOf>[1]) => boonOf(progress, name);
  const stats = statsAt(
    character.stats,
    levelAt(progress.xp).level,
    1 + boon('hp'),
    1 + boon('power'),
  );
  const forms = character === aro ? formsOf(progress).map(transformInto) : [];
  return {
    character,
    stats: {
      ...stats,
      ki: stats.ki + boon('ki'),
      defence: stats.defence + boon('defence'),
      speed: stats.speed + boon('speed'),
    },
    techniques: [
      ...BASICS,
      ...character.techniques.filter((technique) => knows(progress, technique)),
      ...ITEMS.flatMap((ware) => (countOf(progress, ware) > 0 && ware.technique) || []),
      ...(forms.length > 0 ? [...forms, revert] : []),
    ],
  };
}

/** The level at which a party that has replayed nothing reaches it. */
export function levelOf(stage: Stage): number {
  return STAGES.indexOf(stage) + 1;
}

function foesOf(stage: Stage): Entrant[] {
  return stage.foes.map((character) => ({
    character,
    stats: statsAt(character.stats, levelOf(stage), stage.menace, stage.menace),
    techniques: character.techniques,
  }));
}

export function setupFor(
  progress: Progress,
  stage: Stage,
  seed: number,
  assists: RuleAssists,
): FightSetup {
  return {
    seed,
    party: [aro, ...teamOf(progress)].map((character) => memberOf(progress, character)),
    foes: foesOf(stage),
    bag: Object.fromEntries(ITEMS.map((ware) => [ware.id, countOf(progress, ware)])),
    startingKi: STARTING_KI + boonOf(progress, 'startingKi'),
    criticalChance: CRITICAL_CHANCE + boonOf(progress, 'criticalChance'),
    damageTaken: assists.damageTaken,
  };
}
