import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BackdropLook } from '../engine/graphics/backdrop';
import type { DisplayFrame, Phase } from '../engine/loop';
import { useApp } from './app';

/** A box that always holds this render's value, for listeners that outlive a render. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function useFrame(phase: Phase, onFrame: (frame: DisplayFrame) => void): void {
  const { loop } = useApp();
  const latest = useLatest(onFrame);
  useLayoutEffect(() => loop.on(phase, (frame) => latest.current(frame)), [loop, phase]);
}

export function useBackdrop(look: BackdropLook): void {
  const graphics = useApp().graphics.value;
  useLayoutEffect(() => graphics?.flat.dress(look), [graphics, JSON.stringify(look)]);
}
