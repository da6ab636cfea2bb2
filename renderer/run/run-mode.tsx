import './screens/widgets.css';
import { useState } from 'preact/hooks';
import type { BattleSetup } from '../../game/run/battle-state';
import { fighterById, findFighter } from '../../game/run/content/roster';
import type { FactionId, Fighter } from '../../game/run/fighter';
import { arrangeBattle } from '../../game/run/matchmaking';
import { recordBattleStart, runOf } from '../../game/run/progress';
import { ruleAssists } from '../platform/settings';
import { useApp } from '../ui/app';
import { BattleScreen } from './battle/battle-screen';
import { FactionScreen } from './screens/faction-screen';
import { FighterScreen } from './screens/fighter-screen';
import { Figure } from './screens/figure';
import { UnlockScreen } from './screens/unlock-screen';
import { UpgradeScreen } from './screens/upgrade-screen';

type Place =
  | { readonly kind: 'faction'; readonly initial?: FactionId }
  | { readonly kind: 'fighter'; readonly faction: FactionId }
  | { readonly kind: 'battle'; readonly setup: BattleSetup };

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

/** The upgrade and unlock screens come from the save, so they are still there after a restart. */
export function Root({ onExit }: { onExit(): void }) {
  const { saves, settings } = useApp();
  const [place, setPlace] = useState<Place>({ kind: 'faction' });

  const startBattle = (fighter: Fighter, difficulty: number) => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const setup = arrangeBattle(saves.save, {
      fighter,
      difficulty,
      seed,
      assists: ruleAssists(settings.value),
    });
    saves.update((save) => recordBattleStart(save, setup));
    setPlace({ kind: 'battle', setup });
  };

  if (place.kind === 'battle') {
    return (
      <BattleScreen
        setup={place.setup}
        onContinue={() => setPlace({ kind: 'faction' })}
        onExit={onExit}
      />
    );
  }
  const { offer, unseenUnlocks, lastFighterId } = runOf(saves.save);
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
        onStart={startBattle}
        onBack={() => setPlace({ kind: 'faction', initial: faction })}
      />
    );
  }
  return (
    <FactionScreen
      initial={place.initial ?? findFighter(lastFighterId)?.faction ?? 'bonecraft'}
      onChoose={(faction) => setPlace({ kind: 'fighter', faction })}
      onBack={onExit}
    />
  );
}
