import { useLayoutEffect } from 'preact/hooks';
import { toSeconds } from '../../../../game/core/time';
import { MAPS } from '../../../../game/storm/content/maps';
import { HEROES } from '../../../../game/storm/content/roster';
import {
  DIFFICULTIES,
  type Difficulty,
  LEVELS,
  parryTicksAt,
} from '../../../../game/storm/difficulty';
import { type MapId, TEAMS, type Team } from '../../../../game/storm/fight';
import { isMapOpen, isUnlocked, rosterOf } from '../../../../game/storm/progress/progress';
import { rivalOf } from '../../../../game/storm/rules/fighter';
import { ruleAssists } from '../../../platform/settings';
import { useApp } from '../../../ui/app';
import { ChoiceScreen } from './choice-screen';
import type { Setting } from './diorama';
import { FighterScreen } from './fighter-screen';
import { JoinScreen } from './join-screen';
import { type Plan, picksNeeded } from './plan';

const TEAM_NAMES: Record<Team, string> = { blue: 'Blue', red: 'Red' };
const LEVEL_NAMES: Record<Difficulty, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

interface PlanScreenProps {
  plan: Plan;
  onShow(setting: Setting): void;
  onPlan(plan: Plan): void;
  onStart(difficulty: Difficulty): void;
  onBack(): void;
}

function MapScreen({ plan, onShow, onPlan, onBack }: PlanScreenProps) {
  const { save } = useApp().saves;
  const choices = (Object.keys(MAPS) as MapId[]).map((map) => ({
    label: MAPS[map].name,
    hint: isMapOpen(save, map)
      ? MAPS[map].description
      : 'Win the battle for Castle Akagi to cross the water.',
    isLocked: !isMapOpen(save, map),
    onFocus: () => isMapOpen(save, map) && onShow({ map }),
    onPick: () => onPlan({ ...plan, map }),
  }));
  return <ChoiceScreen name="map" heading="Where?" choices={choices} onBack={onBack} />;
}

function TeamScreen({ plan, map, onShow, onPlan, onBack }: PlanScreenProps & { map: MapId }) {
  const { save } = useApp().saves;
  useLayoutEffect(() => onShow({ map }), []);
  const choices = TEAMS.map((team) => {
    const names = rosterOf(save, plan.mode, map, team)
      .filter((kit) => isUnlocked(save, kit))
      .map(({ name }) => name);
    const boss =
      plan.mode === 'battle' ? `, against ${MAPS[map].sides[rivalOf(team)].boss.name}` : '';
    return {
      label: TEAM_NAMES[team],
      hint: names.join(', ') + boss,
      onPick: () => onPlan({ ...plan, team }),
    };
  });
  return <ChoiceScreen name="team" heading="Which side?" choices={choices} onBack={onBack} />;
}

function DifficultyScreen({
  plan,
  map,
  onShow,
  onStart,
  onBack,
}: PlanScreenProps & { map: MapId }) {
  const { damageTaken, wideTiming } = ruleAssists(useApp().settings.value);
  const parryMilliseconds = (difficulty: Difficulty) =>
    Math.round(toSeconds(parryTicksAt(LEVELS[difficulty], wideTiming)) * 1000);
  useLayoutEffect(
    () => onShow({ map, roster: plan.picks.map((kit) => ({ kit, state: 'chosen' })) }),
    [],
  );
  const choices = DIFFICULTIES.map((difficulty) => ({
    label: LEVEL_NAMES[difficulty],
    hint: `Parry within ${parryMilliseconds(difficulty)}\u00a0ms`,
    isInitial: difficulty === 'medium',
    onPick: () => onStart(difficulty),
  }));
  return (
    <ChoiceScreen name="difficulty" heading="How hard?" choices={choices} isRow onBack={onBack}>
      <p class="storm-note panel">
        {plan.sources
          ? 'Both players get the same time to parry.'
          : 'Harder foes answer faster, hit harder and pay more Shards.'}
        {plan.sources && damageTaken < 1 && ' The damage assist is off between two players.'}
      </p>
    </ChoiceScreen>
  );
}

function pickHeading({ mode, sources, picks: { length } }: Plan): string {
  if (sources) return `Player ${length + 1}’s fighter`;
  if (length === 0) return 'Your fighter';
  return mode === 'duel' ? 'Your rival' : `Teammate ${length} of 3`;
}

/** Asks for whatever the plan lacks next. */
export function PlanScreen(props: PlanScreenProps) {
  const { plan, onShow, onPlan, onBack } = props;
  const { save } = useApp().saves;
  const { mode, sources, map, team, picks } = plan;
  if (sources?.length === 1)
    return (
      <JoinScreen
        first={sources[0]}
        onJoin={(both) => onPlan({ ...plan, sources: both })}
        onBack={onBack}
      />
    );
  if (!map) return <MapScreen {...props} />;
  if (!team) return <TeamScreen {...props} map={map} />;
  if (picks.length === picksNeeded(plan)) return <DifficultyScreen {...props} map={map} />;
  return (
    <FighterScreen
      key={picks.length}
      heading={pickHeading(plan)}
      roster={mode === 'duel' && picks.length > 0 ? HEROES : rosterOf(save, mode, map, team)}
      taken={picks}
      onShow={(roster) => onShow({ map, roster })}
      onPick={(kit) => onPlan({ ...plan, picks: [...picks, kit] })}
      onBack={onBack}
    />
  );
}
