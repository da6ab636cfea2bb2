import './descent.css';
import type { ComponentChildren } from 'preact';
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
  return <Screen {...screen} class={`descent-screen ${className}`} />;
}
