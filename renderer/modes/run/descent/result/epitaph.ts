import { PATTERNS } from '../../../../../game/run/content/fighters/roster';
import { actOf } from '../../../../../game/run/descent/content/acts';
import { BOSSES, FOES, findFoe, PAIRS } from '../../../../../game/run/descent/content/bestiary';
import { EVENTS, TRIALS } from '../../../../../game/run/descent/content/events/catalogue';
import { foeAt } from '../../../../../game/run/descent/content/forms';
import { SEAMSTRESS } from '../../../../../game/run/descent/content/seamstress/seamstress';
import { STRAYS } from '../../../../../game/run/descent/content/strays/catalogue';
import type { Descent, PlaceOf } from '../../../../../game/run/descent/descent';
import type { Foe } from '../../../../../game/run/descent/foe';
import { nodeOf } from '../../../../../game/run/descent/progress/battles';
import { type EndingId, endingOf } from '../../../../../game/run/descent/progress/endings';
import { ENDING_NAMES } from '../parts/ending-names';
import { describeReach } from '../parts/reach-words';

/** How a run ended, in words. */
export interface Epitaph {
  readonly eyebrow: string;
  readonly title: string;
  /** Its sentences go on lines of their own where there is room. Words between stars are stressed. */
  readonly story: readonly string[];
  /** Who has the last word. */
  readonly victor?: Foe;
}

const WAVES = [
  ...PATTERNS,
  ...STRAYS,
  ...FOES.flatMap(({ fighter }) => fighter.asEnemy.patterns),
  ...[...FOES, ...PAIRS].flatMap(({ waves }) => waves ?? []),
  ...TRIALS.map(({ pattern }) => pattern),
  ...BOSSES.flatMap(({ boss }) =>
    boss ? [...boss.phases.flatMap(({ movements }) => movements), boss.dareMovement] : [],
  ),
];

const CLOSING_WORDS: Record<EndingId, Pick<Epitaph, 'eyebrow' | 'story'>> = {
  'loose-ends': {
    eyebrow: 'You win, and nothing holds',
    story: [
      'The four worlds go their ways, quite gently, like washing off a line.',
      'Nobody will ever pull you up short again.',
      'You look behind you. There is *no thread.*',
    ],
  },
  needle: {
    eyebrow: 'You win, and the work goes on',
    story: [
      'Her hands are still at last, and the stool is warm.',
      'She sleeps with four worlds for a blanket. You do not pull so tight.',
      'It should only take *an afternoon.*',
    ],
  },
  'whole-cloth': {
    eyebrow: 'You win, and it is morning',
    story: [
      'He stops playing. She ties off. The clock strikes six, and everyone is fetched.',
      'The seams show, and nobody minds.',
      'Something goes *bump.* It is only your heart.',
    ],
  },
};

/** The second ending can follow her felling too, and then there is nobody to put to bed. */
const NEEDLE_WITHOUT_HER = [
  'Her crown is on the pillow, and the stool is still warm.',
  'She has left you the thread. You do not pull so tight.',
  'It should only take *an afternoon.*',
];

/** The foe that ended the run, in the form in which it was met. */
function killerOf(descent: Descent, { killer }: PlaceOf<'result'>): Foe | undefined {
  const foe = findFoe(killer?.foeId);
  return foe && foeAt(foe.fighter.id, nodeOf(descent));
}

function causeOfDeath({ killer }: PlaceOf<'result'>, victor: Foe | undefined): string[] {
  const name = victor?.fighter.name ?? EVENTS.find(({ id }) => id === killer?.eventId)?.title;
  const wave = WAVES.find(({ id }) => id === killer?.waveId)?.name;
  return [
    ...(name ? [`Killed by ${name.replace(/^The /, 'the ')}.`] : []),
    ...(wave ? [`The wave was ${wave}.`] : []),
  ];
}

export function epitaphOf(descent: Descent, result: PlaceOf<'result'>): Epitaph {
  const { act, path } = descent;
  const isAtBoss = nodeOf(descent).kind === 'boss';
  const eyebrow = isAtBoss ? `${actOf(descent).name}, last stair` : describeReach(act, path.length);
  if (result.ending === 'gaveUp')
    return { eyebrow, title: 'You turned back', story: ['The stair will keep.'] };
  if (result.ending === 'died') {
    const victor = killerOf(descent, result);
    return { eyebrow, title: 'You fell', story: causeOfDeath(result, victor), victor };
  }
  const ending = endingOf(descent);
  const words = { title: ENDING_NAMES[ending], ...CLOSING_WORDS[ending] };
  const isBedEmpty = ending === 'needle' && !descent.spared.includes(SEAMSTRESS.fighter.id);
  return isBedEmpty ? { ...words, story: NEEDLE_WITHOUT_HER } : words;
}
