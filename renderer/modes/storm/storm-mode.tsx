import { LOADING_SHARES, LoadingScreen } from '../../shell/loading-screen';
import { useRealmView, WarmedUp } from '../../shell/realm-view';
import './storm.css';
import { useState } from 'preact/hooks';
import type { Difficulty } from '../../../game/storm/difficulty';
import type { FightSetup } from '../../../game/storm/fight';
import { TUTORIAL_SETUP } from '../../../game/storm/progress/progress';
import type { Source } from '../../engine/input/input';
import { freshSeed } from '../../platform/fresh-seed';
import { ruleAssists } from '../../platform/settings';
import { useApp } from '../../ui/app';
import { FightScreen } from './fight/fight-screen';
import { World } from './scene/world';
import { Diorama, type Setting } from './screens/diorama';
import { ModeScreen, TitleScreen } from './screens/front-screens';
import { type Plan, setupFor } from './screens/plan';
import { PlanScreen } from './screens/plan-screen';

import { useStandIns } from './workshop/use-stand-ins';

const TITLE_SETTING: Setting = { map: 'castle', isDusk: true };

function Storm({ world, onExit }: { world: World; onExit(): void }) {
  const { saves, settings } = useApp();
  const [hasBegun, setBegun] = useState(false);
  /** Each choice adds one, and Back takes one off. */
  const [plans, setPlans] = useState<readonly Plan[]>([]);
  const [setting, show] = useState(TITLE_SETTING);
  const [fight, setFight] = useState<{
    readonly setup: FightSetup;
    readonly sources?: readonly Source[];
    readonly number: number;
  } | null>(null);
  const plan = plans.at(-1);

  const start = (difficulty: Difficulty, sources = plan?.sources) => {
    const rules = { difficulty, assists: ruleAssists(settings.value), seed: freshSeed() };
    const setup = plan
      ? setupFor(saves.save, plan, rules)
      : { ...TUTORIAL_SETUP, assists: rules.assists };
    setFight({ setup, sources, number: (fight?.number ?? 0) + 1 });
  };
  const leave = () => {
    setFight(null);
    setPlans([]);
  };
  const add = (next: Plan) => setPlans([...plans, next]);

  if (fight) {
    const { setup, sources, number } = fight;
    return (
      <FightScreen
        key={number}
        world={world}
        setup={setup}
        sources={sources}
        onAgain={(seated) => start(setup.difficulty, seated)}
        onLeave={leave}
      />
    );
  }
  return (
    <>
      <Diorama world={world} setting={plan ? setting : TITLE_SETTING} />
      {!hasBegun && <TitleScreen onBegin={() => setBegun(true)} onBack={onExit} />}
      {hasBegun && !plan && (
        <ModeScreen onTutorial={() => start('easy')} onPlan={add} onBack={() => setBegun(false)} />
      )}
      {plan && (
        <PlanScreen
          plan={plan}
          onShow={show}
          onPlan={add}
          onStart={start}
          onBack={() => setPlans(plans.slice(0, -1))}
        />
      )}
    </>
  );
}

export function Root({ onExit }: { onExit(): void }) {
  const world = useRealmView(() => new World());
  if (!useStandIns(world)) return <LoadingScreen share={LOADING_SHARES.meshes} />;
  return (
    <WarmedUp world={world}>
      <Storm world={world} onExit={onExit} />
    </WarmedUp>
  );
}
