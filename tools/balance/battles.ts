import { PATTERNS, ROSTER } from '../../game/run/content/fighters/roster';
import { type Measurement, median } from '../support/report';
import { type Outcome, type Played, playCareer, playOut } from './careers';
import { hitsPerWave, mean, upTo } from './patterns';

const CAREERS = 8;
const STILL_SAMPLE_EVERY = 4;
const RISING_DIFFICULTIES = [1, 4, 7, 10, 13, 20];

const winPercent = (battles: readonly Outcome[]) => mean(battles.map(({ won }) => (won ? 100 : 0)));
const isMidGame = ({ level }: Played) => level >= 6 && level <= 12;

function fighterSpread(played: readonly Played[]): Measurement {
  const rates = ROSTER.map(({ id }) => ({
    id,
    rate: winPercent(played.filter(({ setup }) => setup.playerId === id)),
  }));
  const average = mean(rates.map(({ rate }) => rate));
  return {
    name: 'Furthest fighter from the mean, points',
    value: Math.max(...rates.map(({ rate }) => Math.abs(rate - average))),
    atMost: 20,
    detail: rates.map(({ id, rate }) => `${id} ${rate.toFixed(0)}`).join(', '),
  };
}

/** The same fighter against the same patterns, so that only the difficulty differs. */
function risingHits(): Measurement {
  const hits = RISING_DIFFICULTIES.map((difficulty) =>
    mean(PATTERNS.map((pattern) => hitsPerWave(pattern, difficulty, 4))),
  );
  return {
    name: 'Smallest rise in hits a wave',
    value: Math.min(...hits.slice(1).map((each, index) => each - hits[index])),
    atLeast: 0.01,
    detail: hits
      .map((each, index) => `${each.toFixed(2)} at ${RISING_DIFFICULTIES[index]}`)
      .join(', '),
  };
}

/** The careers' own battles again, with the soul left where it starts. */
function standingStill(played: readonly Played[]): Measurement {
  const sample = played.filter(
    ({ setup }, index) => setup.difficulty >= 3 && index % STILL_SAMPLE_EVERY === 0,
  );
  const losses = [...new Set(sample.map(({ setup }) => setup.difficulty))].map((difficulty) => {
    const battles = sample.filter(({ setup }) => setup.difficulty === difficulty);
    return 100 - winPercent(battles.map(({ setup }) => playOut(setup, true)));
  });
  return {
    name: 'Never moving loses, worst difficulty from 3, %',
    value: Math.min(...losses),
    atLeast: 90,
    detail: `of ${sample.length} battles`,
  };
}

export function measureFights(): Measurement[] {
  const played = ROSTER.flatMap((fighter, index) =>
    upTo(CAREERS).flatMap((career) => playCareer(fighter, index * 1000 + career)),
  );
  const easiest = played.filter(({ setup }) => setup.difficulty === 1);
  const midGame = played.filter(isMidGame);
  const byLevel = upTo(7).map((step) =>
    winPercent(midGame.filter(({ level }) => level === step + 5)).toFixed(0),
  );
  return [
    {
      name: 'Wins at difficulty 1, %',
      value: winPercent(easiest),
      atLeast: 90,
      detail: `of ${easiest.length} battles`,
    },
    {
      name: 'Wins at levels 6 to 12, %',
      value: winPercent(midGame),
      atLeast: 55,
      atMost: 75,
      detail: `of ${midGame.length}; by level ${byLevel.join(', ')}`,
    },
    {
      name: 'Wins against champions there, %',
      value: winPercent(midGame.filter(({ setup }) => setup.partnerId)),
    },
    {
      name: 'Median battle, turns',
      value: median(played.map(({ turns }) => turns)),
      atLeast: 4,
      atMost: 7,
    },
    fighterSpread(midGame),
    risingHits(),
    standingStill(played),
  ];
}
