import { NO_ASSISTS } from '../../game/core/assists';
import { Random } from '../../game/core/random';
import { freshSave, type Save } from '../../game/profile/save';
import { HumanLikeBot } from '../../game/run/bots/human-like';
import { defaultDifficulty } from '../../game/run/difficulty';
import type { FightSetup } from '../../game/run/fight-setup';
import type { Fighter } from '../../game/run/fighter';
import { arrangeFight } from '../../game/run/progress/matchmaking';
import {
  recordDefeat,
  recordFightStart,
  recordVictory,
  runOf,
  takeChoice,
} from '../../game/run/progress/progress';
import { RUN_SECTION } from '../../game/run/progress/run-section';
import { stepFight } from '../../game/run/rules/step-fight';
import { isChoice, ranksOf, upgradeCount } from '../../game/run/rules/upgrades';
import { createFight } from '../../game/run/simulation/create-fight';

const LAST_LEVEL = 13;
/** A career that is stuck must still end. */
const FIGHT_LIMIT = 90;

export interface Outcome {
  readonly won: boolean;
  readonly turns: number;
  /** The hits taken in each wave, by the ids of its patterns. */
  readonly waves: readonly { readonly patterns: string; readonly hits: number }[];
}

export interface Played extends Outcome {
  readonly setup: FightSetup;
  readonly level: number;
}

export function playOut(setup: FightSetup, neverMoves = false, waveLimit = Infinity): Outcome {
  const fight = createFight(setup);
  const { state, repertoire } = fight;
  const bot = new HumanLikeBot(fight, setup.seed + 1, neverMoves);
  const waves = [];
  while (state.step.kind !== 'won' && state.step.kind !== 'lost' && waves.length < waveLimit) {
    const { wave } = state;
    const ended = stepFight(fight, bot.next()).some(
      ({ kind }) => kind === 'waveEnded' || kind === 'lost',
    );
    if (ended)
      waves.push({
        patterns: wave.patterns.map((index) => repertoire[index].id).join('+'),
        hits: wave.hits,
      });
  }
  return { won: state.step.kind === 'won', turns: state.turn, waves };
}

/** One fighter from a fresh save, as if unlocked, with random upgrades and the default difficulty. */
export function playCareer(fighter: Fighter, seed: number): Played[] {
  const random = new Random(seed);
  const played: Played[] = [];
  let save: Save = freshSave([RUN_SECTION]);
  while (save.profile.level <= LAST_LEVEL && played.length < FIGHT_LIMIT) {
    const { level } = save.profile;
    const difficulty = defaultDifficulty(level, upgradeCount(ranksOf(save.profile, fighter.id)));
    const setup = arrangeFight(save, {
      fighter,
      difficulty,
      assists: NO_ASSISTS,
      seed: random.seed(),
    });
    const outcome = playOut(setup);
    played.push({ ...outcome, setup, level });
    save = recordFightStart(save, setup);
    save = outcome.won ? recordVictory(save, setup, []) : recordDefeat(save);
    const { offer } = runOf(save);
    if (offer) save = takeChoice(save, random.pick(offer.choices.filter(isChoice)));
  }
  return played;
}
