import { useState } from 'preact/hooks';
import { type Cosmetic, WARDROBE, type WardrobeSlot } from '../../../game/run/content/wardrobe';
import type { Fighter } from '../../../game/run/fighter';
import { outfitOf, owns, wear } from '../../../game/run/records';
import { PALETTE } from '../../stage/palette';
import { useApp } from '../../ui/app';
import { useBackdrop } from '../../ui/hooks';
import { Screen } from '../../ui/screen';
import { FACTION_COLOURS } from '../scene/layout';
import { SoulPreview } from './soul-preview';

const HEADINGS: Record<WardrobeSlot, string> = { skin: 'Soul skins', trail: 'Trails' };

function ItemRow({ slot, item, onFocus }: { slot: WardrobeSlot; item: Cosmetic; onFocus(): void }) {
  const { saves } = useApp();
  const { save } = saves;
  const isOwned = owns(save, item);
  const isTooDear = !isOwned && save.profile.shards < item.cost;
  const ownedLabel = outfitOf(save)[slot] === item ? 'Worn' : 'Wear';
  return (
    <button
      type="button"
      class="setting ware selectable"
      aria-disabled={isTooDear}
      onFocus={onFocus}
      onClick={() => saves.update((now) => wear(now, slot, item))}
    >
      <strong>{item.name}</strong>{' '}
      <span class={isTooDear ? 'tagline' : 'record'}>
        {isOwned ? ownedLabel : `${isTooDear ? 'Needs' : 'Buy for'} ${item.cost} Shards`}
      </span>
    </button>
  );
}

export function WardrobeScreen({ fighter, onBack }: { fighter: Fighter; onBack(): void }) {
  const { save } = useApp().saves;
  const [tried, setTried] = useState({});
  useBackdrop({ left: PALETTE.violet, right: PALETTE.blue, radius: 6.4, strength: 0.6 });
  return (
    <Screen name="run/wardrobe" class="split" onBack={onBack}>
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
                onFocus={() => setTried({ [slot]: item })}
              />
            )),
          ])}
        </div>
      </section>
      <SoulPreview
        {...outfitOf(save)}
        {...tried}
        factionColour={FACTION_COLOURS[fighter.faction].soul}
      />
    </Screen>
  );
}
