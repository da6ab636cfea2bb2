import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fighter } from '../../../../game/run/fighter';
import type { Ranks } from '../../../../game/run/rules/upgrades';
import { mixHex, PALETTE } from '../../../engine/graphics/palette';
import { useGraphics } from '../../../ui/app';
import type { ClipName } from '../puppet/clips';
import { Figure } from './figure';
import { FighterSheet } from './widgets';

/** A fighter shown large above its sheet, with the backdrop spreading out from it. */
export function Showcase({
  fighter,
  ranks,
  clip,
}: {
  fighter: Fighter;
  ranks: Ranks;
  clip?: ClipName;
}) {
  const view = useGraphics().flat;
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const dress = () => {
      const box = root.current?.querySelector('.figure')?.getBoundingClientRect();
      const focus = box?.width
        ? view.toWorld(box.left + box.width / 2, box.top + box.height / 2)
        : undefined;
      const left = mixHex(fighter.accent, PALETTE.violet, 0.6);
      view.dress({ left, right: fighter.accent, focus, radius: 5.2, strength: 0.85 });
    };
    dress();
    return view.refitted.on(dress);
  }, [view, fighter]);
  return (
    <section ref={root} class="showcase">
      <Figure class="model" fighter={fighter} facing={-1} clip={clip} />
      <FighterSheet fighter={fighter} ranks={ranks} />
    </section>
  );
}
