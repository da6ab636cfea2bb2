import './takings.css';
import { DEPTHS } from '../../../../../game/run/descent/content/depths';
import type { Descent, PlaceOf } from '../../../../../game/run/descent/descent';
import { Company } from './company';

function Gain({ gain: { xp, shards, levels } }: Pick<PlaceOf<'result'>, 'gain'>) {
  const figures = {
    XP: xp,
    Shards: shards,
    ...(levels > 0 && { [levels > 1 ? 'Levels' : 'Level']: levels }),
  };
  return (
    <div class="result-gain">
      {Object.entries(figures).map(([name, figure]) => (
        <p key={name}>
          <strong>+{figure}</strong> <small>{name}</small>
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

interface TakingsProps {
  result: PlaceOf<'result'>;
  /** Those who are not in the picture already. */
  spared: Descent['spared'];
}

/** What a run has paid and opened. */
export function Takings({ result: { gain, openedDepth }, spared }: TakingsProps) {
  return (
    <div class="result-takings">
      <Gain gain={gain} />
      <OpenedDepth depth={openedDepth} />
      <Company title="Spared" fighterIds={spared} />
      <Company title="Unlocked" fighterIds={gain.unlocked} />
    </div>
  );
}
