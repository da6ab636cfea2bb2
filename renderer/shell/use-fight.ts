import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { fightFrameOf } from '../engine/fight/fight-frame';
import type { FightHost } from '../engine/fight/fight-host';
import type { Presenter } from '../engine/fight/presenter';
import type { Seats } from '../engine/input/seats';
import { useApp, useGraphics } from '../ui/app';
import { useFrame } from '../ui/hooks';
import { type Pause, type PlayOptions, usePlay } from './use-play';

interface FightOptions extends Omit<PlayOptions, 'speed'> {
  /** Without these, there is one player, on any device. */
  readonly seats?: Seats;
}

/** Joins a host to its presenter. The component renders again whenever the HUD must. */
export function useFight<Setup, State, Event>(
  host: FightHost<Setup, State, Event>,
  presenter: Presenter<State, Event>,
  { seats, ...options }: FightOptions,
): Pause {
  const { input, mixer } = useApp();
  const graphics = useGraphics();
  const { scene } = presenter;
  const hudKey = useSignal('');
  // Reading the key is what renders the component again.
  void hudKey.value;
  const { theme, isLayered } = presenter.musicFor(host.state);

  useLayoutEffect(() => {
    const stop = host.ticked.on((events) => {
      const { state } = host;
      scene?.follow(state, events);
      for (const event of events) {
        const cue = presenter.cueFor(state, event);
        if (cue) mixer.play(cue);
        for (const { seat, strength, milliseconds } of presenter.rumblesFor(state, event))
          if (seat !== null) input.rumble(strength, milliseconds, seats?.sources[seat]);
      }
      hudKey.value = presenter.hudKey(state);
    });
    return () => {
      stop();
      scene?.dispose();
    };
  }, [host, presenter]);
  useLayoutEffect(() => mixer.setMusic({ theme, isLayered }), [theme, isLayered]);
  useFrame('input', () => seats?.keep());
  useFrame('animate', ({ seconds }) =>
    scene?.draw(fightFrameOf(host.playback, seconds, graphics.tier)),
  );
  return usePlay(host, { ...options, speed: scene ? 1 : 0 });
}
