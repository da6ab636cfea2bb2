import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Fighter } from '../../../../game/run/fighter';
import { useApp, useGraphics } from '../../../ui/app';
import { useFrame } from '../../../ui/hooks';
import type { ClipName } from '../puppet/clips';
import { Puppet } from '../puppet/puppet';

interface FigureProps {
  fighter: Fighter;
  facing: 1 | -1;
  class: string;
  /** Played when it appears, and whenever this changes. */
  clip?: ClipName;
}

/** An empty box in the page, in which a puppet stands in the scene behind. */
export function Figure({ fighter, facing, class: className, clip = 'greet' }: FigureProps) {
  const { settings } = useApp();
  const view = useGraphics().flat;
  const slot = useRef<HTMLSpanElement>(null);
  const puppet = useMemo(() => new Puppet(fighter), [fighter]);

  useLayoutEffect(() => {
    view.add(puppet.mesh);
    return () => puppet.dispose();
  }, [view, puppet]);
  useLayoutEffect(() => {
    if (!settings.reducesMotion) puppet.animator.play(clip);
  }, [puppet, clip]);

  useFrame('animate', ({ seconds }) => {
    const { left, top, width, height } = (slot.current as HTMLElement).getBoundingClientRect();
    const size = Math.min(width * 1.08, height) / view.scale;
    puppet.mesh.visible = size > 0;
    if (size === 0) return;
    puppet.place({
      ...view.toWorld(left + width / 2, top + height / 2),
      size,
      facing,
      pixels: size / view.pixel.value,
    });
    puppet.update(seconds, !settings.reducesMotion);
  });
  return <span ref={slot} class={`figure ${className}`} />;
}
