import './result.css';
import { FLOORS } from '../../../../../game/run/descent/act';
import { findFoe } from '../../../../../game/run/descent/content/bestiary';
import { ORGANIST } from '../../../../../game/run/descent/content/organist/organist';
import type { PlaceOf } from '../../../../../game/run/descent/descent';
import { assistMarks } from '../../screens/assist-marks';
import { emblemPicture, Tablet } from '../event/tablet';
import { Bubble } from '../parts/bubble';
import { DescentScreen } from '../parts/descent-screen';
import { Heading } from '../parts/heading';
import type { DescentScreenProps } from '../parts/screen-props';
import { spritePicture } from '../parts/sprite';
import { useHold } from '../parts/use-hold';
import { Company } from './company';
import { epitaphOf } from './epitaph';
import { LastScene } from './last-scene';
import { Reliquaries } from './reliquaries';

interface GainProps extends Pick<PlaceOf<'result'>, 'gain'> {
  floors: number;
}

function Gain({ floors, gain: { xp, shards, levels } }: GainProps) {
  const figures = {
    Floors: `${Math.min(floors, FLOORS)}/${FLOORS}`,
    XP: `+${xp}`,
    Shards: `+${shards}`,
    ...(levels > 0 && { [levels > 1 ? 'Levels' : 'Level']: `+${levels}` }),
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

interface ResultProps extends DescentScreenProps<'result'> {
  onAgain(): void;
  onCamp(): void;
}

export function ResultScreen({ descent, place, onAgain, onCamp, onExit }: ResultProps) {
  const isHeld = useHold();
  const { eyebrow, title, cause, line } = epitaphOf(descent, place);
  return (
    <DescentScreen
      name="descent/result"
      class={`descent-result ending-${place.ending}`}
      onBack={onExit}
    >
      <div class="result-layout">
        <LastScene fighterId={descent.fighterId} result={place} />
        <div class="result-words">
          <Heading eyebrow={eyebrow + assistMarks(descent.assists)}>{title}</Heading>
          <p class="result-cause">{cause}</p>
        </div>
        {line && (
          <Bubble
            speaker={(findFoe(place.killer?.foeId) ?? ORGANIST).fighter}
            side="left"
            class="result-line"
          >
            {line}
          </Bubble>
        )}
        <Reliquaries relics={descent.relics} />
        <div class="result-plaque">
          <Gain floors={descent.path.length} gain={place.gain} />
          {place.ending === 'felled' && (
            <Company title="Spared" fighterIds={descent.spared} isMinor />
          )}
          <Company title="Unlocked" fighterIds={place.gain.unlocked} />
        </div>
        <div class="result-choices">
          <Tablet
            picture={emblemPicture('onward')}
            label="Descend again"
            isInitial
            isHeld={isHeld}
            onClick={onAgain}
          />
          <Tablet
            picture={spritePicture('camp/blaze')}
            label="To the camp"
            isHeld={isHeld}
            onClick={onCamp}
          />
        </div>
      </div>
    </DescentScreen>
  );
}
