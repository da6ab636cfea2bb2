import './descent.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Group } from 'three';
import { useGraphics } from '../../../../ui/app';
import { Screen } from '../../../../ui/screen';
import type { MenuOptions } from '../../../../ui/use-menu';

interface Props extends MenuOptions {
  /** In full, such as `descent/map`. */
  name: string;
  class: string;
  children: ComponentChildren;
}

/** A screen whose picture fills the window, under the footer and in place of the top bar. */
export function DescentScreen({ class: className, ...screen }: Props) {
  const { flat } = useGraphics();
  // The picture hides the canvas, so nothing need be drawn on it.
  useLayoutEffect(() => {
    const nothing = new Group();
    flat.scenery = nothing;
    return () => {
      if (flat.scenery === nothing) flat.scenery = null;
    };
  }, [flat]);
  return <Screen {...screen} class={`descent-screen ${className}`} />;
}
