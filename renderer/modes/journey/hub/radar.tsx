import './radar.css';
import { faCheck } from '@fortawesome/free-solid-svg-icons/faCheck';
import { faGem } from '@fortawesome/free-solid-svg-icons/faGem';
import { faLock } from '@fortawesome/free-solid-svg-icons/faLock';
import { faSkull } from '@fortawesome/free-solid-svg-icons/faSkull';
import { TAU } from '../../../../game/core/maths';
import { isCleared, isOpen } from '../../../../game/journey/progress/campaign';
import { levelOf } from '../../../../game/journey/progress/fight-setup';
import type { Progress } from '../../../../game/journey/progress/journey-section';
import { isBossStage } from '../../../../game/journey/progress/rewards';
import type { Saga, SagaId, Stage } from '../../../../game/journey/stage';
import { Icon } from '../../../ui/icon';
import { Choice } from './choice';

/** Each saga's route, as hundredths of the radar across and down. */
const ROUTES: Record<SagaId, readonly (readonly [number, number])[]> = {
  dawn: [
    [16, 60],
    [22, 34],
    [43, 17],
    [69, 21],
    [84, 44],
    [75, 71],
    [48, 83],
    [49, 50],
  ],
  zenith: [
    [34, 82],
    [16, 57],
    [41, 56],
    [66, 77],
    [84, 53],
    [63, 42],
    [28, 27],
    [58, 16],
  ],
  beyond: [
    [82, 62],
    [60, 82],
    [31, 78],
    [15, 52],
    [28, 24],
    [57, 15],
    [78, 34],
    [49, 51],
  ],
};
const TICKS = Array.from({ length: 72 }, (_, index) => index);

/** A coast, as a closed line that wanders round the middle. */
function contour(seed: number, radius: number): string {
  const points = TICKS.map((index) => {
    const angle = (index / TICKS.length) * TAU;
    const out =
      radius +
      5 * Math.sin(angle * 2 + seed) +
      3 * Math.sin(angle * 5 + seed * 3) +
      1.2 * Math.sin(angle * 11 + seed);
    return `${(50 + Math.sin(angle) * out).toFixed(1)},${(50 + Math.cos(angle) * out).toFixed(1)}`;
  });
  return points.join(' ');
}

function Scope({ saga, reached }: { saga: Saga; reached: number }) {
  const route = ROUTES[saga.id];
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      {[39, 29, 18].map((radius) => (
        <polygon
          key={radius}
          class="land"
          points={contour(saga.name.length + saga.land.length + radius / 40, radius)}
        />
      ))}
      {[12, 24, 36, 47].map((radius) => (
        <circle key={radius} cx="50" cy="50" r={radius} />
      ))}
      <path d="M50 3V97M3 50H97" />
      {TICKS.map((index) => (
        <path
          key={index}
          class="tick"
          d={`M50 1V${index % 6 ? 2.4 : 4}`}
          transform={`rotate(${index * 5} 50 50)`}
        />
      ))}
      <polyline class="ahead" points={route.join(' ')} />
      <polyline class="behind" points={route.slice(0, reached).join(' ')} />
    </svg>
  );
}

interface RadarProps {
  progress: Progress;
  saga: Saga;
  chosen: Stage;
  onChoose(stage: Stage): void;
  onStart(): void;
}

export function Radar({ progress, saga, chosen, onChoose, onStart }: RadarProps) {
  return (
    <div class="j-radar" role="listbox" data-route aria-label={`Stages of ${saga.name}`}>
      <Scope saga={saga} reached={saga.stages.filter((stage) => isOpen(progress, stage)).length} />
      <div class="j-sweep" />
      {saga.stages.map((stage, index) => {
        const [left, top] = ROUTES[saga.id][index];
        const state = isCleared(progress, stage)
          ? 'cleared'
          : isOpen(progress, stage)
            ? 'open'
            : 'locked';
        const bossIcon = isBossStage(stage) && (stage.hasStone ? faGem : faSkull);
        const icon = bossIcon || (state === 'cleared' ? faCheck : state === 'locked' && faLock);
        return (
          <Choice
            key={stage.id}
            class={`j-blip ${state} ${bossIcon ? 'boss' : ''}`}
            style={{ left: `${left}%`, top: `${top}%` }}
            label={`Stage ${levelOf(stage)}, ${state === 'locked' ? '' : `${stage.name}, `}${state}`}
            isChosen={stage === chosen}
            isInitial={stage === chosen}
            onChoose={() => onChoose(stage)}
            onConfirm={onStart}
          >
            {icon ? <Icon of={icon} /> : levelOf(stage)}
          </Choice>
        );
      })}
    </div>
  );
}
