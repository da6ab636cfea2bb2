import { useState } from 'preact/hooks';
import { findFighter } from '../../../game/run/content/fighters/roster';
import type { FactionId, Fighter } from '../../../game/run/fighter';
import { arrangeFight } from '../../../game/run/progress/matchmaking';
import {
  dropBattle,
  recordFightStart,
  runOf,
  unfinishedBattle,
} from '../../../game/run/progress/progress';
import { freshSeed } from '../../platform/fresh-seed';
import { ruleAssists } from '../../platform/settings';
import { useApp } from '../../ui/app';
import type { FightContext } from './fight/fight-context';
import { runFight } from './fight/fight-contexts';
import { FightScreen } from './fight/fight-screen';
import { EndingScreen } from './screens/ending-screen';
import { FactionScreen } from './screens/faction-screen';
import { FighterScreen } from './screens/fighter-screen';
import { UnlockScreen } from './screens/unlock-screen';
import { UpgradeScreen } from './screens/upgrade-screen';

type Place =
  | { readonly kind: 'faction'; readonly initial?: FactionId }
  | { readonly kind: 'fighter'; readonly faction: FactionId }
  | { readonly kind: 'battle'; readonly context: FightContext };

/** A battle, and the ending, upgrade and unlock screens, come from the save, so they outlast a restart. */
export function RunFlow({ firstEnemy, onExit }: { firstEnemy?: Fighter; onExit(): void }) {
  const { saves, settings } = useApp();
  const battleOf = (battle: Parameters<typeof runFight>[1]): Place => {
    const onLost = () => {
      saves.update(dropBattle);
      onExit();
    };
    const exits = { onWon: () => setPlace({ kind: 'faction' }), onLost };
    return { kind: 'battle', context: runFight(saves.save, battle, exits) };
  };
  const [place, setPlace] = useState<Place>(() => {
    const unfinished = unfinishedBattle(saves.save);
    return unfinished ? battleOf(unfinished) : { kind: 'faction' };
  });
  const [enemy, setEnemy] = useState(firstEnemy);

  const startFight = (fighter: Fighter, difficulty: number) => {
    const request = {
      fighter,
      difficulty,
      enemy,
      seed: freshSeed(),
      assists: ruleAssists(settings.value),
    };
    const setup = arrangeFight(saves.save, request);
    saves.update((save) => recordFightStart(save, setup));
    setEnemy(undefined);
    setPlace(battleOf({ setup }));
  };

  if (place.kind === 'battle') return <FightScreen context={place.context} />;
  const { offer, unseenUnlocks, lastFighterId, isEndingDue } = runOf(saves.save);
  if (isEndingDue) return <EndingScreen />;
  const upgrading = findFighter(offer?.fighterId);
  if (offer && upgrading)
    return <UpgradeScreen fighter={upgrading} offer={offer} onBack={onExit} />;
  const unlocked = unseenUnlocks.map(findFighter).find(Boolean);
  if (unlocked) return <UnlockScreen key={unlocked.id} fighter={unlocked} />;
  if (place.kind === 'fighter') {
    const { faction } = place;
    return (
      <FighterScreen
        faction={faction}
        enemy={enemy}
        onStart={startFight}
        onBack={() => setPlace({ kind: 'faction', initial: faction })}
      />
    );
  }
  return (
    <FactionScreen
      initial={place.initial ?? findFighter(lastFighterId)?.faction ?? 'bonecraft'}
      enemy={enemy}
      onChoose={(faction) => setPlace({ kind: 'fighter', faction })}
      onBack={onExit}
    />
  );
}
