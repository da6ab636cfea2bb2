import { useLayoutEffect, useMemo } from 'preact/hooks';
import { sagaOf } from '../../../../game/journey/content/story/sagas';
import { progressOf } from '../../../../game/journey/progress/campaign';
import { setupFor } from '../../../../game/journey/progress/fight-setup';
import { isBossStage, recordFight } from '../../../../game/journey/progress/rewards';
import { createFight, forecastCopy } from '../../../../game/journey/rules/create-fight';
import type { Stage } from '../../../../game/journey/stage';
import { freshSeed } from '../../../platform/fresh-seed';
import { ruleAssists } from '../../../platform/settings';
import { usePlay } from '../../../shell/use-play';
import { useApp, useGraphics } from '../../../ui/app';
import { JOURNEY_ACTIONS } from '../input/controls';
import { landOf } from '../lands/backdrop';
import { useMusic } from '../parts/use-music';
import { useWorld } from '../parts/viewfinder';
import { FightScene } from '../scene/fight-scene';
import { FightPresenter } from './fight-presenter';
import { FightSession } from './fight-session';

/** Musters the party for a stage, and runs its fight with scene and sound. A win is saved at once. */
export function useStageFight(stage: Stage) {
  const { saves, settings, mixer, input } = useApp();
  const { flashes } = useGraphics();
  const world = useWorld();
  const made = useMemo(() => {
    const before = progressOf(saves.save);
    const fight = createFight(setupFor(before, stage, freshSeed(), ruleAssists(settings.value)));
    const scene = new FightScene(world, settings, landOf(stage), forecastCopy(fight));
    const presenter = new FightPresenter(scene, {
      flashes,
      play: (cue) => mixer.play(cue),
      rumble: (strength, milliseconds) => input.rumble(strength, milliseconds),
    });
    const session = new FightSession(fight, presenter, {
      isAuto: ({ id, character }) => id > 0 && progressOf(saves.save).auto.includes(character.id),
      onDecided: (decided) => saves.update((save) => recordFight(save, stage, decided)),
    });
    return { before, scene, session };
  }, [stage]);
  const { session } = made;
  const isOver = session.playing.value === null && session.fight.outcome !== null;
  const pause = usePlay(session, {
    actions: JOURNEY_ACTIONS,
    isLive: !isOver,
    speed: progressOf(saves.save).pace,
  });
  useLayoutEffect(() => session.resolve(), [session]);
  useLayoutEffect(() => {
    if (isOver && session.fight.outcome === 'won') made.scene.celebrate();
  }, [isOver]);
  useMusic(
    isOver ? 'tracker' : sagaOf(stage).id,
    isBossStage(stage) || session.shown.value.fighters[0].form !== null,
  );
  return { ...made, pause, isOver };
}
