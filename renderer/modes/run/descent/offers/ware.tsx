import './ware.css';
import type { ButtonHTMLAttributes } from 'preact';
import type { Descent } from '../../../../../game/run/descent/descent';
import { shopHealing } from '../../../../../game/run/descent/progress/shop';
import { RelicIcon } from '../relics/relic-icon';
import { Amounts, RelicLine } from '../relics/relic-line';
import { hueOf } from '../relics/relic-looks';
import { Caption, RelicCaption } from './caption';
import { Feeds } from './feeds';
import { offerPicture } from './pictures';
import type { StockItem } from './stock';

const GONE: Record<StockItem['kind'], string> = {
  relic: 'Sold',
  healing: 'Drunk',
  lifting: 'Lifted',
};

export function wareHue(item: StockItem): string {
  return item.kind === 'healing' ? 'var(--cyan)' : hueOf(item.relic.id);
}

interface WareProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  item: StockItem;
  isShown: boolean;
}

export function Ware({ item, isShown, ...button }: WareProps) {
  const { kind, name, price, availability } = item;
  const isSold = availability === 'sold';
  return (
    <button
      {...button}
      type="button"
      class="shop-ware"
      style={{ '--hue': wareHue(item) }}
      aria-label={isSold ? `${name}: ${GONE[kind]}` : `${name}: ${price} Sparks`}
      aria-disabled={availability !== 'open'}
      data-shown={isShown}
      data-availability={availability}
    >
      <img class="ware-cushion" src={offerPicture('cushion')} alt="" />
      <span class="ware-goods">
        {isShown && <span class="aureole" />}
        <span class="offer-float">
          {kind === 'healing' ? (
            <img class="relic-icon" src={offerPicture('tonic')} alt="" />
          ) : (
            <RelicIcon id={item.relic.id} />
          )}
        </span>
        {kind === 'lifting' && <img class="ware-shears" src={offerPicture('shears')} alt="" />}
      </span>
      <strong class="ware-tag">{isSold ? GONE[kind] : price}</strong>
      <span class="thread-source" />
    </button>
  );
}

function tonicLine({ availability }: StockItem, descent: Descent): string {
  if (availability === 'sold') return 'There was only the one bottle.';
  return availability === 'needless'
    ? 'You have no wounds to heal.'
    : `Heals ${shopHealing(descent)} health.`;
}

export function WareDetail({ item, descent }: { item: StockItem; descent: Descent }) {
  if (item.kind === 'healing')
    return (
      <Caption kind="Healing" name={item.name}>
        <span class="relic-line">
          <Amounts>{tonicLine(item, descent)}</Amounts>
        </span>
      </Caption>
    );
  if (item.kind === 'lifting')
    return (
      <>
        <Caption kind="Service" name={item.name}>
          <RelicLine held={item.relic} />
        </Caption>
        <p class="feeds creed">The curse goes, and its power goes with it.</p>
      </>
    );
  return (
    <>
      <RelicCaption held={item.relic} />
      <Feeds id={item.relic.id} relics={descent.relics} />
    </>
  );
}
