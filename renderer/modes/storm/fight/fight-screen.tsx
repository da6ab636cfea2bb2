import './fight.css';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { FightSetup } from '../../../../game/storm/fight';
import { recordWin, shardsFor } from '../../../../game/storm/progress/progress';
import type { Source } from '../../../engine/input/input';
import { PauseDialog } from '../../../shell/pause-dialog';
import { usePlay } from '../../../shell/use-play';
import { useApp } from '../../../ui/app';
import { FloatingNumbers } from '../../../ui/floating-numbers';
import { useFrame } from '../../../ui/hooks';
import { useScreenName } from '../../../ui/screen';
import { TouchControls } from '../../../ui/touch-controls';
import { BUTTON_LABELS, STORM_ACTIONS, STORM_HELP } from '../input/controls';
import type { World } from '../scene/world';
import { Banner } from './banner';
import { Coach, ControlsLine } from './coach';
import { Outcome } from './outcome';
import { Panels } from './panels';
import { hasEnded, useFight } from './use-fight';
import { stakesOf } from './wording';

export interface FightScreenProps {
  world: World;
  setup: FightSetup;
  /** Each player's device, if there are two. */
  sources?: readonly Source[];
  /** With the devices as they are by then. */
  onAgain(sources?: readonly Source[]): void;
  onLeave(): void;
}

export function FightScreen({ world, setup, sources, onAgain, onLeave }: FightScreenProps) {
  const { saves, settings } = useApp();
  const root = useRef<HTMLElement>(null);
  const { session, scene, seats } = useFight(world, setup, sources);
  const { fight } = session;
  const before = useMemo(() => saves.save, [setup]);
  const pause = usePlay(session, {
    actions: STORM_ACTIONS,
    isLive: fight.phase !== 'over',
    get speed() {
      return scene.slowMotion.speed;
    },
  });

  useScreenName('storm/fight');
  useLayoutEffect(() => {
    let wasSlowed = false;
    return session.ticked.on((events) => {
      wasSlowed ||= settings.value.gameSpeed < 100;
      if (fight.winner === setup.team && events.some(({ kind }) => kind === 'over'))
        saves.update((save) => recordWin(save, setup, wasSlowed));
    });
  }, [session]);
  useFrame('animate', () => {
    root.current?.style.setProperty('filter', world.ghost > 0 ? `grayscale(${world.ghost})` : '');
    root.current?.classList.toggle('inked', world.ghost > 0.5);
  });

  return (
    <main ref={root} class="storm storm-fight">
      <FloatingNumbers world={world} written={scene.written} />
      {!hasEnded(fight) && <Panels fight={fight} sources={seats?.sources} />}
      <div class="storm-middle">{!hasEnded(fight) && <Banner fight={fight} />}</div>
      {fight.phase !== 'over' &&
        (setup.mode === 'tutorial' ? (
          <Coach lesson={fight.round} done={fight.score.blue} />
        ) : (
          <ControlsLine sources={seats?.sources} />
        ))}
      {fight.phase !== 'over' && <TouchControls actions={STORM_HELP} buttons={BUTTON_LABELS} />}
      {pause.cause && <PauseDialog pause={pause} stakes={stakesOf(fight)} onLeave={onLeave} />}
      {hasEnded(fight) && (
        <Outcome
          fight={fight}
          before={before}
          shards={shardsFor(before, setup)}
          onAgain={() => onAgain(seats?.sources)}
          onLeave={onLeave}
        />
      )}
    </main>
  );
}
