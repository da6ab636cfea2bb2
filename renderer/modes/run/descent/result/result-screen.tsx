import './result.css';
import { actOf } from '../../../../../game/run/descent/content/acts';
import { isWin } from '../../../../../game/run/descent/past-run';
import { campTalk } from '../../../../../game/run/descent/progress/camp-talk';
import { endingOf } from '../../../../../game/run/descent/progress/endings';
import { progressOf } from '../../../../../game/run/descent/progress/progress';
import { codeOf } from '../../../../../game/run/descent/progress/seed-code';
import { useApp } from '../../../../ui/app';
import { emblemPicture, Tablet } from '../event/tablet';
import { Bubble, Stressed } from '../parts/bubble';
import { DescentScreen } from '../parts/descent-screen';
import { Heading } from '../parts/heading';

import type { DescentScreenProps } from '../parts/screen-props';
import { SeedButton } from '../parts/seed-button';
import { spritePicture } from '../parts/sprite';
import { useHold } from '../parts/use-hold';
import { Downfall } from './downfall';
import { Ending } from './endings';
import { epitaphOf } from './epitaph';
import { Reliquaries } from './reliquaries';
import { Takings } from './takings';

interface ChoicesProps {
  onAgain(): void;
  onCamp(): void;
}

function Choices({ onAgain, onCamp }: ChoicesProps) {
  const isHeld = useHold();
  const news = campTalk(progressOf(useApp().saves.save)).filter(({ isNew }) => isNew);
  const speakers = new Set(news.map(({ speakerId }) => speakerId)).size;
  return (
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
      >
        {speakers > 0 && (
          <small>{speakers === 1 ? 'Someone has news' : `${speakers} have news`}</small>
        )}
      </Tablet>
    </div>
  );
}

export function ResultScreen({
  descent,
  place,
  onExit,
  onAgain,
  onCamp,
}: DescentScreenProps<'result'> & ChoicesProps) {
  const isWon = isWin(place);
  const { eyebrow, title, story, victor } = epitaphOf(descent, place);
  const look = isWon ? `is-won ending-${endingOf(descent)}` : `is-lost ending-${place.ending}`;
  return (
    <DescentScreen
      name="descent/result"
      class={`descent-result act-${actOf(descent).id} ${look}`}
      onBack={onExit}
    >
      <div class="result-layout">
        <div class="last-scene">
          {isWon ? <Ending descent={descent} /> : <Downfall descent={descent} result={place} />}
        </div>
        <div class="result-words">
          <Heading eyebrow={eyebrow}>{title}</Heading>
          <p class="result-story">
            {story.map((sentence) => (
              <span key={sentence}>
                <Stressed>{`${sentence} `}</Stressed>
              </span>
            ))}
          </p>
        </div>
        {victor && (
          <Bubble speaker={victor.fighter} side="left" class="result-line">
            {victor.fighter.asEnemy.lines.victorious}
          </Bubble>
        )}
        <Takings descent={descent} result={place} />
        <Reliquaries relics={descent.relics} isModest={isWon} />
        <Choices onAgain={onAgain} onCamp={onCamp} />
        <SeedButton code={codeOf(descent)} class="result-seed" />
      </div>
    </DescentScreen>
  );
}
