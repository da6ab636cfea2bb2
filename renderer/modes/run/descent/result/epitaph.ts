import { PATTERNS } from '../../../../../game/run/content/fighters/roster';
import { findFoe } from '../../../../../game/run/descent/content/bestiary';
import { EVENTS, TRIALS } from '../../../../../game/run/descent/content/events/catalogue';
import { ORGANIST, ORGANIST_BOSS } from '../../../../../game/run/descent/content/organist/organist';
import type { Descent, PlaceOf } from '../../../../../game/run/descent/descent';
import type { Foe } from '../../../../../game/run/descent/foe';

/** How a run ended, in words. */
export interface Epitaph {
  readonly eyebrow: string;
  readonly title: string;
  readonly cause: string;
  /** The last word, from whoever is in the picture. */
  readonly line?: string;
}

function waveName(waveId: string | undefined, foe: Foe | undefined): string | undefined {
  const waves = [
    ...PATTERNS,
    ...(foe?.waves ?? []),
    ...TRIALS.map(({ pattern }) => pattern),
    ...ORGANIST_BOSS.phases.flatMap(({ movements }) => movements),
    ORGANIST_BOSS.dareMovement,
  ];
  return waves.find(({ id }) => id === waveId)?.name;
}

function death({ path }: Descent, { killer }: PlaceOf<'result'>): Epitaph {
  const foe = findFoe(killer?.foeId);
  const name = foe?.fighter.name ?? EVENTS.find(({ id }) => id === killer?.eventId)?.title;
  const wave = waveName(killer?.waveId, foe);
  return {
    eyebrow: foe === ORGANIST ? 'At the last stair' : `On floor ${path.length}`,
    title: 'You fell',
    cause: [name && `Killed by ${name.replace(/^The /, 'the ')}.`, wave && `The wave was ${wave}.`]
      .filter(Boolean)
      .join('\n'),
    line: foe?.fighter.asEnemy.lines.victorious,
  };
}

export function epitaphOf(descent: Descent, result: PlaceOf<'result'>): Epitaph {
  switch (result.ending) {
    case 'died':
      return death(descent, result);
    case 'gaveUp':
      return {
        eyebrow: 'The run is over',
        title: 'You turned back',
        cause: 'The stair will keep.',
      };
    case 'felled':
      return {
        eyebrow: 'You win',
        title: 'Silence at last',
        cause: 'You felled the Organist, and let the daylight in.',
        line: ORGANIST.fighter.asEnemy.lines.beaten,
      };
    case 'spared':
      return {
        eyebrow: 'You win',
        title: 'The last note',
        cause: 'You spared the Organist, and heard him to the end.',
        line: ORGANIST.lines.spared,
      };
  }
}
