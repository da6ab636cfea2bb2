import './watch.css';
import { faArrowLeft } from '@fortawesome/free-solid-svg-icons/faArrowLeft';
import { faPause } from '@fortawesome/free-solid-svg-icons/faPause';
import { faPlay } from '@fortawesome/free-solid-svg-icons/faPlay';
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../../game/core/maths';
import { TICKS_PER_SECOND, toTicks } from '../../../../game/core/time';
import type { TrackReader } from '../../../../game/run/replay/track';
import { MENU_ACTIONS } from '../../../engine/input/actions';
import { useApp } from '../../../ui/app';
import { useControlLabels } from '../../../ui/help-line';
import { useFrame, useLatest } from '../../../ui/hooks';
import { Icon } from '../../../ui/icon';
import { useScreenName } from '../../../ui/screen';
import { FightLayout } from '../fight/fight-layout';
import { useFightView } from '../fight/use-fight-view';
import { ReplayPlayer } from './replay-player';

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const SCRUB_TICKS = toTicks(2);

function clockOf(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function Scrubber({ player }: { player: ReplayPlayer }) {
  const bar = useRef<HTMLInputElement>(null);
  const clock = useSignal('');
  useFrame('animate', () => {
    if (bar.current) bar.current.valueAsNumber = player.tick;
    clock.value = `${clockOf(player.tick)} / ${clockOf(player.reader.lastTick)}`;
  });
  return (
    <>
      <input
        ref={bar}
        type="range"
        aria-label="Position"
        max={player.reader.lastTick}
        onInput={({ currentTarget }) => player.seek(currentTarget.valueAsNumber)}
      />
      <span role="timer">{clock}</span>
    </>
  );
}

export function WatchScreen({
  reader,
  title,
  onBack,
}: {
  reader: TrackReader;
  title: string;
  onBack(): void;
}) {
  const { input, mixer, host, report, openSettings } = useApp();
  const cell = useRef<HTMLDivElement>(null);
  const player = useMemo(() => new ReplayPlayer(reader), [reader]);
  const [isPaused, setPaused] = useState(false);
  const [gear, setGear] = useState(SPEEDS.indexOf(1));
  const { confirm } = useControlLabels();
  const toggle = () => {
    const hasEnded = player.tick === reader.lastTick;
    if (hasEnded) player.rewind();
    setPaused((was) => !was && !hasEnded);
  };
  const shiftGear = (way: number) => setGear((was) => clamp(was + way, 0, SPEEDS.length - 1));
  const actions = useLatest<Partial<Record<string, () => void>>>({
    confirm: toggle,
    back: onBack,
    settings() {
      setPaused(true);
      openSettings();
    },
    up: () => shiftGear(1),
    down: () => shiftGear(-1),
    left: () => player.seek(player.tick - SCRUB_TICKS),
    right: () => player.seek(player.tick + SCRUB_TICKS),
  });

  useScreenName('run/replay');
  useFightView(player.view, cell);
  useLayoutEffect(
    () => input.addScope({ actions: MENU_ACTIONS, onAction: (id) => actions.current[id]?.() }),
    [input],
  );
  useLayoutEffect(() => {
    Object.assign(player.playback, { paused: isPaused, speed: SPEEDS[gear] });
    mixer.duck(isPaused);
    host.keepAwake(!isPaused).catch(report);
    return () => {
      mixer.duck(false);
      host.keepAwake(false).catch(report);
    };
  }, [player, isPaused, gear]);
  useFrame('simulate', ({ seconds }) => player.playback.advance(seconds));

  const transport = (
    <div class="prompt">
      <div class="transport" data-repeats>
        <button type="button" class="button" aria-label="Back" onClick={onBack}>
          <Icon of={faArrowLeft} />
        </button>
        <button
          type="button"
          class="button"
          aria-label={isPaused ? 'Play' : 'Pause'}
          onClick={toggle}
        >
          <Icon of={isPaused ? faPlay : faPause} />
        </button>
        <button
          type="button"
          class="button"
          aria-label={`Speed ×${SPEEDS[gear]}`}
          onClick={() => setGear((gear + 1) % SPEEDS.length)}
        >
          ×{SPEEDS[gear]}
        </button>
        <Scrubber player={player} />
      </div>
      <p class="help">
        Pause: <kbd>{confirm}</kbd> • Scrub: left and right • Speed: up and down
      </p>
    </div>
  );
  return (
    <FightLayout view={player.view} cell={cell} title={title} onClick={toggle} prompt={transport} />
  );
}
