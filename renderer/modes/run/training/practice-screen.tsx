import { faBurst } from '@fortawesome/free-solid-svg-icons/faBurst';
import { useState } from 'preact/hooks';
import { ownerOf, PATTERNS } from '../../../../game/run/content/fighters/roster';
import { MAX_DIFFICULTY } from '../../../../game/run/difficulty';
import type { Pattern } from '../../../../game/run/pattern';
import { BEST, bestOf, patternsMet } from '../../../../game/run/progress/records';
import { PALETTE } from '../../../engine/graphics/palette';
import { useApp } from '../../../ui/app';
import { useBackdrop } from '../../../ui/hooks';
import { Icon } from '../../../ui/icon';
import { ActionRow, SliderRow } from '../../../ui/rows';
import { Screen } from '../../../ui/screen';
import { SHIFT_LOOKS } from '../scene/shift-looks';
import { describeBest } from '../screens/assist-marks';
import { Figure } from '../screens/figure';
import { FULL_PACE, type Pace, PaceRows } from '../screens/pace-rows';
import { Portrait } from '../screens/widgets';

export interface Drill extends Pace {
  readonly pattern: Pattern;
  readonly difficulty: number;
}

export const FIRST_DRILL: Drill = {
  pattern: PATTERNS[0],
  difficulty: 1,
  ...FULL_PACE,
};

export function PracticeScreen({
  initial,
  onStart,
  onOwn,
  onBack,
}: {
  initial: Drill;
  onStart(drill: Drill): void;
  onOwn(): void;
  onBack(): void;
}) {
  const { save } = useApp().saves;
  const [drill, setDrill] = useState(initial);
  const change = (changes: Partial<Drill>) => setDrill((last) => ({ ...last, ...changes }));
  const owner = ownerOf(drill.pattern);
  useBackdrop({ left: PALETTE.violet, right: owner.accent, radius: 6.4, strength: 0.7 });
  return (
    <Screen name="run/practice" class="split" isQuick onBack={onBack}>
      <section class="column">
        <h2 class="heading">Practice</h2>
        <div class="page panel" data-list>
          <SliderRow
            label="Difficulty"
            range={{ min: 1, max: MAX_DIFFICULTY, step: 1 }}
            value={drill.difficulty}
            text={String(drill.difficulty)}
            onChange={(difficulty) => change({ difficulty })}
          />
          <PaceRows pace={drill} onChange={change} />
          <ActionRow label="Your own patterns" hint="From the Workshop" onClick={onOwn}>
            <Icon of={faBurst} />
          </ActionRow>
          <h3 class="eyebrow">Patterns met</h3>
          {patternsMet(save).map((pattern) => (
            <button
              key={pattern.id}
              type="button"
              class="activity selectable"
              data-initial={pattern === initial.pattern}
              onFocus={() => change({ pattern })}
              onClick={() => onStart({ ...drill, pattern })}
            >
              <Portrait fighter={ownerOf(pattern)} />
              <strong>{pattern.name}</strong>{' '}
              <span class="record">
                {describeBest('No hits at difficulty', bestOf(save, BEST.practice(pattern.id)))}
              </span>{' '}
              <span class="tagline">
                {pattern === PATTERNS[0] ? 'Everyone' : ownerOf(pattern).name}
                {pattern.shift && ` • ${SHIFT_LOOKS[pattern.shift].name}`}
              </span>
            </button>
          ))}
        </div>
      </section>
      <section class="showcase">
        <Figure class="model" fighter={owner} facing={-1} clip="cast" />
      </section>
    </Screen>
  );
}
