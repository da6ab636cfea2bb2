import { effect, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Play } from '../engine/fight/playback';
import type { ActionSet } from '../engine/input/actions';
import type { Interruption } from '../engine/input/input';
import { useApp, useGraphics } from '../ui/app';
import { useFrame, useLatest } from '../ui/hooks';

export type PauseCause = 'player' | 'graphics' | Interruption;

export interface PlayOptions {
  /** Must have an action called "pause". */
  readonly actions: ActionSet;
  /** False once the fight is decided: there is nothing left to pause. */
  readonly isLive: boolean;
  /** The fight's own share of full speed, on top of the assist's. */
  readonly speed?: number;
  onAction?(actionId: string): void;
}

export interface Pause {
  /** Null while the fight runs. */
  readonly cause: PauseCause | null;
  /** The fight's own. */
  readonly actions: ActionSet;
  /** At the player's request. */
  begin(): void;
  end(): void;
}

/**
 * Runs a fight, with all that every mode owes the player: the controls, the speed assist, a wakeful
 * display, and a pause on request or on losing focus, the pad or the graphics.
 */
export function usePlay(play: Play, options: PlayOptions): Pause {
  const app = useApp();
  const graphics = useGraphics();
  const latest = useLatest(options);
  const pause = useSignal<PauseCause | null>(null);
  const pauseFor = (cause: PauseCause) => {
    if (latest.current.isLive && !pause.peek()) pause.value = cause;
  };

  useLayoutEffect(() => {
    const onAction = (actionId: string) => {
      if (actionId === 'pause') pauseFor('player');
      latest.current.onAction?.(actionId);
    };
    const cleanups = [
      app.input.addScope({ actions: latest.current.actions, onAction }),
      app.input.interrupted.on(pauseFor),
      effect(() => {
        play.playback.paused = pause.value !== null || graphics.isContextLost.value;
        if (graphics.isContextLost.value) pauseFor('graphics');
        app.mixer.duck(play.playback.paused);
        app.host.keepAwake(!play.playback.paused).catch(app.report);
      }),
    ];
    app.play.value = play;
    // A fight that a server was slow to grant can arrive under Settings.
    if (app.showsSettings.peek()) pauseFor('player');
    return () => {
      for (const cleanup of cleanups) cleanup();
      app.play.value = null;
      app.mixer.duck(false);
      app.host.keepAwake(false).catch(app.report);
    };
  }, [app, graphics, play]);

  useFrame('simulate', ({ seconds }) => {
    play.playback.speed = (app.settings.value.gameSpeed / 100) * (options.speed ?? 1);
    play.playback.advance(seconds);
  });
  return {
    cause: pause.value,
    actions: options.actions,
    begin: () => pauseFor('player'),
    end() {
      pause.value = null;
    },
  };
}
