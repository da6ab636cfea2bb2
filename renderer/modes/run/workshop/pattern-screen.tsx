import { faPlay } from '@fortawesome/free-solid-svg-icons/faPlay';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { toSeconds } from '../../../../game/core/time';
import type { DryRun } from '../../../../game/run/bulletml/dry-run';
import { count, orPatternError, PatternError } from '../../../../game/run/bulletml/pattern-error';
import { tryOut } from '../../../../game/run/bulletml/try-out';
import { findFighter, ROSTER } from '../../../../game/run/content/fighters/roster';
import { entrantFor } from '../../../../game/run/progress/matchmaking';
import { runOf } from '../../../../game/run/progress/progress';
import { importedSetup } from '../../../../game/run/progress/training';
import { freshSeed } from '../../../platform/fresh-seed';
import { ruleAssists } from '../../../platform/settings';
import type { Opened } from '../../../shell/workshop/use-imports';
import { useApp } from '../../../ui/app';
import { Icon } from '../../../ui/icon';
import { ActionRow, SliderRow } from '../../../ui/rows';
import { Screen } from '../../../ui/screen';
import { importedPractice } from '../fight/fight-contexts';
import { FightScreen } from '../fight/fight-screen';
import { FULL_PACE, PaceRows } from '../screens/pace-rows';
import { PatternPreview } from './pattern-preview';

export const FIRST_RANK_PERCENT = 50;

type Source = Exclude<Opened<string>, { kind: 'loading' }>;

interface PatternScreenProps {
  name: string;
  source: Source;
  onBack(): void;
  children: ComponentChildren;
}

/** The trial, or what is wrong. */
function trialOf(name: string, source: Source, rank: number) {
  if (source.kind === 'failed') return source.message;
  const trial = orPatternError(() => tryOut(name, source.content, rank));
  return trial instanceof PatternError ? trial.in(name) : trial;
}

function describe({ shots, ticks, ends }: DryRun): string {
  const seconds = `${toSeconds(ticks).toFixed(1)} s`;
  if (shots === 0) return 'It fires nothing at this rank';
  const bullets = `${count(shots)} ${shots === 1 ? 'bullet' : 'bullets'}`;
  return ends ? `${bullets} in ${seconds}, then it loops` : `${bullets} in its first ${seconds}`;
}

/** One pattern's page, and its Practice. When the source changes, the wave starts again. */
export function PatternScreen({ name, source, onBack, children }: PatternScreenProps) {
  const { saves, settings } = useApp();
  const [rankPercent, setRankPercent] = useState(FIRST_RANK_PERCENT);
  const [pace, setPace] = useState(FULL_PACE);
  const [isPlaying, setPlaying] = useState(false);
  const trial = useMemo(
    () => trialOf(name, source, rankPercent / 100),
    [name, source.kind === 'ready' ? source.content : source.message, rankPercent],
  );
  const context = useMemo(() => {
    if (typeof trial === 'string') return null;
    const fighter = findFighter(runOf(saves.save).lastFighterId) ?? ROSTER[0];
    const entrant = entrantFor(saves.save, fighter, ruleAssists(settings.value));
    const setup = importedSetup(entrant, trial.imported, freshSeed());
    return importedPractice(setup, pace, () => setPlaying(false));
  }, [trial, pace]);

  if (isPlaying && context) return <FightScreen key={context.setup.seed} context={context} />;
  return (
    <Screen name="workshop/pattern" class="bench" isQuick onBack={onBack}>
      <h2 class="heading">{name}</h2>
      <div class="page panel" data-list>
        {typeof trial === 'string' ? (
          <p class="setting-note fault" role="alert">
            {trial}
          </p>
        ) : (
          <ActionRow label="Practise" hint={describe(trial.trial)} onClick={() => setPlaying(true)}>
            <Icon of={faPlay} />
          </ActionRow>
        )}
        <SliderRow
          label="Rank"
          hint="How hard it is"
          range={{ min: 0, max: 100, step: 5 }}
          value={rankPercent}
          text={(rankPercent / 100).toFixed(2)}
          onChange={(percent) => {
            setRankPercent(percent);
            setPlaying(false);
          }}
        />
        <PaceRows pace={pace} onChange={setPace} />
        {children}
      </div>
      {context && <PatternPreview setup={context.setup} />}
    </Screen>
  );
}
