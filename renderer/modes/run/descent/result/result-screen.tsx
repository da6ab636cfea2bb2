import './result.css';
import './tally.css';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { actOf } from '../../../../../game/run/descent/content/acts';
import { isWin } from '../../../../../game/run/descent/past-run';
import { campTalk } from '../../../../../game/run/descent/progress/camp-talk';
import { endingOf } from '../../../../../game/run/descent/progress/endings';
import { progressOf } from '../../../../../game/run/descent/progress/progress';
import { codeOf } from '../../../../../game/run/descent/progress/seed-code';
import { unmetStray } from '../../../../../game/run/descent/progress/strays';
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
import { Takings, TakingsInBrief } from './takings';

interface ChoicesProps {
  onAgain(): void;
  onCamp(): void;
}

interface RowProps extends ChoicesProps {
  /** The Depth that this run opened, which is where the next one goes. */
  openedDepth: number | undefined;
  children: ComponentChildren;
}

function Choices({ onAgain, onCamp, openedDepth, children }: RowProps) {
  const isHeld = useHold();
  const progress = progressOf(useApp().saves.save);
  const stray = openedDepth === undefined && unmetStray(progress);
  const news = campTalk(progress).filter(({ isNew }) => isNew);
  const speakers = new Set(news.map(({ speakerId }) => speakerId)).size;
  return (
    <div class="result-choices">
      <Tablet
        picture={emblemPicture('onward')}
        label="Descend again"
        isInitial
        isHeld={isHeld}
        onClick={onAgain}
      >
        {openedDepth !== undefined && <small>To Depth {openedDepth}</small>}
        {stray && <small>{stray.rumour}</small>}
      </Tablet>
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
      {children}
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
  const [isTallyOpen, setTallyOpen] = useState(false);
  const { eyebrow, title, story, victor } = epitaphOf(descent, place);
  const look = isWon ? `is-won ending-${endingOf(descent)}` : `is-lost ending-${place.ending}`;
  const layout = useRef<HTMLDivElement>(null);
  const closeTally = () => {
    layout.current?.querySelector<HTMLElement>('[aria-expanded]')?.focus();
    setTallyOpen(false);
  };
  const tally = (
    <>
      <Takings descent={descent} result={place} />
      <Reliquaries relics={descent.relics} isModest={isWon} />
    </>
  );
  const seed = <SeedButton code={codeOf(descent)} class="result-seed" />;
  return (
    <DescentScreen
      name="descent/result"
      class={`descent-result act-${actOf(descent).id} ${look}`}
      onBack={isTallyOpen ? closeTally : onExit}
    >
      <div class="result-layout" ref={layout}>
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
        {!isWon && tally}
        {isWon && <TakingsInBrief result={place} />}
        {isTallyOpen && (
          <section class="result-tally" aria-label="The tally">
            {tally}
            {seed}
          </section>
        )}
        <Choices onAgain={onAgain} onCamp={onCamp} openedDepth={place.openedDepth}>
          {isWon && (
            <Tablet
              picture={emblemPicture('relic')}
              label="The tally"
              isExpanded={isTallyOpen}
              onClick={() => setTallyOpen(!isTallyOpen)}
            />
          )}
        </Choices>
        {!isWon && seed}
      </div>
    </DescentScreen>
  );
}
