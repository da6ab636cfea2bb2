import { useLayoutEffect, useMemo } from 'preact/hooks';
import { sagaOf } from '../../../../game/journey/content/story/sagas';
import { progressOf } from '../../../../game/journey/progress/campaign';
import { muster } from '../../../../game/journey/progress/muster';
import { isBossStage, recordBattle } from '../../../../game/journey/progress/rewards';
import { createBattle, imagine } from '../../../../game/journey/rules/create-battle';
import type { Stage } from '../../../../game/journey/stage';
import { freshSeed } from '../../../platform/fresh-seed';
import { ruleAssists } from '../../../platform/settings';
import { usePlay } from '../../../shell/use-play';
import { useApp, useStage } from '../../../ui/app';
import { JOURNEY_ACTIONS } from '../input/controls';
import { landOf } from '../lands/backdrop';
import { useMusic } from '../parts/use-music';
import { useWorld } from '../parts/viewfinder';
import { BattleScene } from '../scene/battle-scene';
import { BattleSession } from './battle-session';
import { Director } from './director';

/** Musters the party for a stage, and runs its battle with scene and sound. A win is saved at once. */
export function useBattle(stage: Stage) {
  const { saves, settings, mixer, input } = useApp();
  const { flashes } = useStage();
  const world = useWorld();
  const made = useMemo(() => {
    const before = progressOf(saves.save);
    const battle = createBattle(muster(before, stage, freshSeed(), ruleAssists(settings.value)));
    const scene = new BattleScene(world, settings, landOf(stage), imagine(battle));
    const director = new Director(scene, {
      flashes,
      play: (cue) => mixer.play(cue),
      rumble: (strength, milliseconds) => input.rumble(strength, milliseconds),
    });
    const session = new BattleSession(battle, director, {
      isAuto: ({ id, character }) => id > 0 && progressOf(saves.save).auto.includes(character.id),
      onDecided: (decided) => saves.update((save) => recordBattle(save, stage, decided)),
    });
    return { before, scene, session };
  }, [stage]);
  const { session } = made;
  const isOver = session.playing.value === null && session.battle.outcome !== null;
  const pause = usePlay(session, {
    actions: JOURNEY_ACTIONS,
    isLive: !isOver,
    speed: progressOf(saves.save).pace,
  });
  useLayoutEffect(() => session.resolve(), [session]);
  useLayoutEffect(() => {
    if (isOver && session.battle.outcome === 'won') made.scene.celebrate();
  }, [isOver]);
  useMusic(
    isOver ? 'tracker' : sagaOf(stage).id,
    isBossStage(stage) || session.shown.value.units[0].form !== null,
  );
  return { ...made, pause, isOver };
}
