import { useEffect, useState } from 'preact/hooks';
import { fighterById } from '../../../../game/run/content/fighters/roster';
import { actOf } from '../../../../game/run/descent/content/acts';
import type { Descent, PlaceOf, Seeded } from '../../../../game/run/descent/descent';
import {
  beginDescent,
  beginSeeded,
  changeDescent,
  closeDescent,
  descendAgain,
  descentOf,
  entryFor,
} from '../../../../game/run/descent/progress/progress';
import { freshSeed } from '../../../platform/fresh-seed';
import { ruleAssists } from '../../../platform/settings';
import { useApp } from '../../../ui/app';
import { useMusic } from '../../../ui/use-sound';
import { BattleScreen } from './battle/battle-screen';
import { CampScreen } from './camp/camp-screen';
import { EventScreen } from './event/event-screen';
import { MapScreen } from './map/map-screen';
import { RewardScreen } from './offers/reward-screen';
import { ShopScreen } from './offers/shop-screen';
import type { DescentScreenProps } from './parts/screen-props';
import { RestScreen } from './rest/rest-screen';
import { ResultScreen } from './result/result-screen';
import { loadBossArt } from './sets/stage-art';
import { cuesForChange, travelMusicFor } from './sound/travel-sound';

interface Fought {
  readonly descent: Descent;
  readonly place: PlaceOf<'battle'>;
}

/** The save says which screen is due, so that is the one that a restart comes back to. */
export function DescentFlow({ onExit }: { onExit(): void }) {
  const { saves, settings, mixer, report } = useApp();
  // A battle is in the save's past from its deciding blow, but stays up until the player presses on.
  const [fought, setFought] = useState<Fought | null>(null);
  const begin = (fighterId: string, seeded?: Seeded) =>
    saves.update((save) =>
      seeded
        ? beginSeeded(save, fighterById(fighterId), seeded.recipe, seeded.origin)
        : beginDescent(save, fighterById(fighterId), freshSeed()),
    );
  const change: DescentScreenProps<'map'>['change'] = (rule) => {
    const before = descentOf(saves.save);
    saves.update((save) =>
      changeDescent(save, (descent) => rule(descent, entryFor(save, ruleAssists(settings.value)))),
    );
    const after = descentOf(saves.save);
    if (before && after) for (const cue of cuesForChange(before, after)) mixer.play(cue);
  };
  const descent = descentOf(saves.save);
  // By the time that its boss is reached, an act's stage has been decoded.
  const bossId = actOf(descent ?? { act: 0 }).boss.fighter.id;
  useEffect(() => void loadBossArt(bossId).catch(report), [bossId]);
  useMusic(travelMusicFor(descent));

  if (fought)
    return (
      <BattleScreen {...fought} change={change} onExit={onExit} onEnd={() => setFought(null)} />
    );
  if (!descent) return <CampScreen onBegin={begin} onExit={onExit} />;
  const { place } = descent;
  const props = { descent, change, onExit };
  switch (place.kind) {
    case 'battle':
      setFought({ descent, place });
      return null;
    case 'map':
      return <MapScreen {...props} place={place} />;
    case 'reward':
      return <RewardScreen {...props} place={place} />;
    case 'shop':
      return <ShopScreen {...props} place={place} />;
    case 'rest':
      return <RestScreen {...props} place={place} />;
    case 'event':
      return <EventScreen {...props} place={place} />;
    case 'result':
      return (
        <ResultScreen
          {...props}
          place={place}
          onAgain={() => saves.update((save) => descendAgain(save, freshSeed()))}
          onCamp={() => saves.update(closeDescent)}
        />
      );
  }
}
