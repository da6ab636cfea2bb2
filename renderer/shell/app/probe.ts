import type { App } from '../../ui/app';
import type { Waits } from '../../ui/press-guard/press-guard';

export interface Probe {
  readonly play: unknown;
  readonly isPaused: boolean;
  readonly tier: string | null;
  readonly drawCalls: number;
  readonly scriptMilliseconds: number;
  readonly sound: string;
}

declare global {
  interface Window {
    probeSoulShift?(): Probe;
    probePressGuard?(): Waits;
  }
}

/** Lets tests and bots see what a player sees. It hands out copies, so it cannot change the game. */
export function exposeProbe({ play, graphics, loop, mixer, guard }: App): void {
  window.probePressGuard = () => guard.waits();
  window.probeSoulShift = () => ({
    play: structuredClone(play.peek()?.snapshot() ?? null),
    isPaused: play.peek()?.playback.paused ?? false,
    tier: graphics.peek()?.tier ?? null,
    drawCalls: graphics.peek()?.renderer.info.render.calls ?? 0,
    scriptMilliseconds: loop.scriptTime,
    sound: mixer.state.peek(),
  });
}
