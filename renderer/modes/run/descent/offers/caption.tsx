import type { ComponentChildren } from 'preact';
import { relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic } from '../../../../../game/run/descent/descent';
import { FAMILY_LOOKS } from '../relics/family-looks';
import { RelicLine } from '../relics/relic-line';

interface CaptionProps {
  kind: string;
  name: string;
  isTempered?: boolean;
  children: ComponentChildren;
}

export function Caption({ kind, name, isTempered, children }: CaptionProps) {
  return (
    <span class="offer-caption">
      <strong>{name}</strong>
      <span class="offer-tags">
        <small>{kind}</small>
        {isTempered && <small class="tempered">Tempered</small>}
      </span>
      {children}
    </span>
  );
}

export function RelicCaption({ held }: { held: HeldRelic }) {
  const { name, family } = relicById(held.id);
  return (
    <Caption kind={FAMILY_LOOKS[family].name} name={name} isTempered={held.isTempered}>
      <RelicLine held={held} />
    </Caption>
  );
}
