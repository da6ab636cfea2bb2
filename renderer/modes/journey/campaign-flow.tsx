import { useState } from 'preact/hooks';
import type { Stage } from '../../../game/journey/stage';
import { FightScreen } from './fight/fight-screen';
import { landOf } from './lands/backdrop';
import { useProgress } from './parts/use-progress';
import { newsOf } from './story/news';
import { NewsScreen } from './story/news-screen';
import { StoryScreen } from './story/story-screen';

interface CampaignFlowProps {
  stage: Stage;
  /** After a first win and all that it brings. `onReturn` is for every other way out. */
  onTold(): void;
  onReturn(): void;
}

/** One stage, from its story to whatever it unlocks. */
export function CampaignFlow({ stage, onTold, onReturn }: CampaignFlowProps) {
  const { progress, store } = useProgress();
  const isUntold = progress.untold === stage.id;
  const news = newsOf(stage);
  const [step, setStep] = useState<'before' | 'battle' | 'after' | 'news'>(
    isUntold ? 'after' : 'before',
  );
  const [attempt, setAttempt] = useState(0);
  const story = { title: stage.name, land: landOf(stage), foes: stage.foes };
  const endNews = () => {
    store({ ...progress, untold: null });
    onTold();
  };
  const endStory = () => (news.length > 0 ? setStep('news') : endNews());

  if (step === 'before')
    return (
      <StoryScreen
        key={step}
        name="story"
        {...story}
        lines={stage.before}
        onlookers={stage.onlookers}
        onEnd={() => setStep('battle')}
        onBack={onReturn}
      />
    );
  if (step === 'battle')
    return (
      <FightScreen
        key={attempt}
        stage={stage}
        onWon={isUntold ? () => setStep('after') : onReturn}
        onRetry={() => setAttempt(attempt + 1)}
        onLeave={onReturn}
      />
    );
  if (step === 'after')
    return (
      <StoryScreen key={step} name="aftermath" {...story} lines={stage.after} onEnd={endStory} />
    );
  return <NewsScreen news={news} onEnd={endNews} />;
}
