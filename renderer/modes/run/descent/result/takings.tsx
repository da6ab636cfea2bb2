import './takings.css';
import { DEPTHS } from '../../../../../game/run/descent/content/depths';
import type { Descent, PlaceOf } from '../../../../../game/run/descent/descent';
import { isWin } from '../../../../../game/run/descent/past-run';
import { describeTerms } from '../parts/reach-words';
import { Company } from './company';

interface TakingsProps {
  descent: Descent;
  result: PlaceOf<'result'>;
}

function Gain({ descent, result }: TakingsProps) {
  const { xp, shards, levels } = result.gain;
  const spared = new Set(descent.spared).size;
  const figures = {
    XP: `+${xp}`,
    Shards: `+${shards}`,
    ...(levels > 0 && { [levels > 1 ? 'Levels' : 'Level']: `+${levels}` }),
    ...(isWin(result) && { Spared: `${spared}` }),
  };
  return (
    <div class="result-gain">
      {Object.entries(figures).map(([name, figure]) => (
        <p key={name}>
          <strong>{figure}</strong> <small>{name}</small>
        </p>
      ))}
    </div>
  );
}

function OpenedDepth({ depth }: { depth: number | undefined }) {
  const opened = depth !== undefined && DEPTHS[depth];
  if (!opened) return null;
  return (
    <p class="result-depth">
      <strong>
        Depth {depth} is open: {opened.name}
      </strong>
      {opened.rule}
    </p>
  );
}

/** The least that a win's picture must be marked with. */
export function TakingsInBrief({ result: { gain, openedDepth } }: Pick<TakingsProps, 'result'>) {
  return (
    <p class="result-brief">
      <span>
        <strong>+{gain.xp}</strong> XP
      </span>{' '}
      <span>
        <strong>+{gain.shards}</strong> Shards
      </span>{' '}
      {openedDepth !== undefined && DEPTHS[openedDepth] && <span>Depth {openedDepth} is open</span>}
    </p>
  );
}

/** What a run has paid and opened. After a win, those whom it spared are in the picture. */
export function Takings({ descent, result }: TakingsProps) {
  const { gain, openedDepth } = result;
  return (
    <div class="result-takings">
      <Gain descent={descent} result={result} />
      <p class="result-terms">{describeTerms(descent)}</p>
      <OpenedDepth depth={openedDepth} />
      {!isWin(result) && <Company title="Spared" fighterIds={descent.spared} />}
      <Company title="Unlocked" fighterIds={gain.unlocked} />
    </div>
  );
}
