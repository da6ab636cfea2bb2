import { useState } from 'preact/hooks';
import {
  type Skin,
  type Trail,
  WARDROBE,
  type WardrobeSlot,
} from '../../../../game/run/content/wardrobe';
import type { Fighter } from '../../../../game/run/fighter';
import { outfitOf, owns, wear } from '../../../../game/run/progress/records';
import { PALETTE } from '../../../engine/graphics/palette';
import { useApp } from '../../../ui/app';
import { useBackdrop } from '../../../ui/hooks';
import { Dot } from '../../../ui/icon';
import { Screen } from '../../../ui/screen';
import { useSecondTap } from '../../../ui/use-second-tap';
import { FACTION_COLOURS } from '../scene/layout';
import { SoulPreview } from './soul-preview';
import { Swatch } from './swatch';

const HEADINGS: Record<WardrobeSlot, string> = { skin: 'Soul skins', trail: 'Trails' };

interface ItemRowProps {
  slot: WardrobeSlot;
  item: Skin | Trail;
  soulColour: string;
  isTried: boolean;
  onFocus(): void;
}

function ItemRow({ slot, item, soulColour, isTried, onFocus }: ItemRowProps) {
  const { input, saves } = useApp();
  const onSecondTap = useSecondTap();
  const { save } = saves;
  const isOwned = owns(save, item);
  const isTooDear = !isOwned && save.profile.shards < item.cost;
  const ownedLabel = outfitOf(save)[slot] === item ? 'Worn' : 'Wear';
  const offer = isTried && input.device.value === 'touch' ? 'Tap again to buy for' : 'Buy for';
  const putOn = () => saves.update((now) => wear(now, slot, item));
  return (
    <button
      type="button"
      class="setting ware selectable"
      aria-disabled={isTooDear}
      onFocus={onFocus}
      {...(isOwned ? { onClick: putOn } : onSecondTap(putOn))}
    >
      <Swatch item={item} soulColour={soulColour} />
      <strong>{item.name}</strong>{' '}
      <span class={isTooDear ? 'tagline' : 'record'}>
        {isOwned ? ownedLabel : `${isTooDear ? 'Needs' : offer} ${item.cost} Shards`}
      </span>
    </button>
  );
}

export function WardrobeScreen({ fighter, onBack }: { fighter: Fighter; onBack(): void }) {
  const { save } = useApp().saves;
  const [tried, setTried] = useState<Partial<ReturnType<typeof outfitOf>>>({});
  const outfit = { ...outfitOf(save), ...tried };
  const soulColour = FACTION_COLOURS[fighter.faction].soul;
  useBackdrop({
    left: PALETTE.violet,
    right: outfit.skin.colour ?? soulColour,
    radius: 2.5,
    strength: 0.8,
  });
  return (
    <Screen name="run/wardrobe" class="split wardrobe" onBack={onBack}>
      <section class="column">
        <h2 class="heading">Wardrobe</h2>
        <div class="page panel" data-list>
          {(Object.keys(WARDROBE) as WardrobeSlot[]).flatMap((slot) => [
            <h3 key={slot} class="eyebrow">
              {HEADINGS[slot]}
            </h3>,
            ...WARDROBE[slot].map((item) => (
              <ItemRow
                key={item.id}
                slot={slot}
                item={item}
                soulColour={soulColour}
                isTried={tried[slot] === item}
                onFocus={() => setTried({ [slot]: item })}
              />
            )),
          ])}
        </div>
      </section>
      <section class="showcase">
        <SoulPreview {...outfit} factionColour={soulColour} />
        <div class="outfit panel">
          <h3>
            {outfit.skin.name}
            <Dot />
            {outfit.trail.name}
          </h3>
          <p class="tagline">Only the look changes. Every soul has the same hitbox.</p>
        </div>
      </section>
    </Screen>
  );
}
