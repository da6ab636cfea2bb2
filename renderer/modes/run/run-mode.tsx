import './screens/widgets.css';
import { unbroken } from '../../../game/run/content/fighters/final-boss';
import { fighterById } from '../../../game/run/content/fighters/roster';
import { DescentFlow } from './descent/descent-flow';
import { RunFlow } from './run-flow';
import { Figure } from './screens/figure';
import { TrainingFlow } from './training/training-flow';

export function Hero({ side }: { side: 'left' | 'right' }) {
  const isLeft = side === 'left';
  return (
    <Figure
      class={`hero ${side}`}
      fighter={fighterById(isLeft ? 'sentry' : 'blade')}
      facing={isLeft ? 1 : -1}
    />
  );
}

export function Root({ entry, onExit }: { entry: string; onExit(): void }) {
  if (entry === 'descent') return <DescentFlow onExit={onExit} />;
  if (entry === 'training') return <TrainingFlow onExit={onExit} />;
  return <RunFlow firstEnemy={entry === 'lastShift' ? unbroken : undefined} onExit={onExit} />;
}
