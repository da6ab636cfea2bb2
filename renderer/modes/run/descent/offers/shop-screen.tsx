import './offers.css';
import './shop.css';
import { useRef, useState } from 'preact/hooks';
import { actOf } from '../../../../../game/run/descent/content/acts';
import { isCurse } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic } from '../../../../../game/run/descent/descent';
import { moveOn } from '../../../../../game/run/descent/progress/travel';
import { useSecondTap } from '../../../../ui/use-second-tap';
import { useFocusWithin } from '../event/use-focus-within';
import { ACT_DRESS } from '../parts/act-dress';
import { Bubble } from '../parts/bubble';
import { DescentScreen } from '../parts/descent-screen';
import { FighterStill } from '../parts/fighter-still';
import { Heading } from '../parts/heading';
import type { DescentScreenProps } from '../parts/screen-props';
import { Status } from '../parts/status';
import { Caption } from './caption';
import { Motes } from './motes';
import { greeting, patterFor } from './patter';
import { Pedlar } from './pedlar';
import { offerPicture } from './pictures';
import { type StockItem, stockOf, suggestionFrom } from './stock';
import { Threads } from './threads';
import { useFlourish } from './use-flourish';
import { Ware, WareDetail, wareHue } from './ware';
import { WayOn } from './way-on';

/** On a phone. */
const MOST_IN_A_ROW = 4;

function useCursesMet(relics: readonly HeldRelic[]): HeldRelic[] {
  const met = useRef(new Map<string, HeldRelic>()).current;
  for (const curse of relics.filter(isCurse)) met.set(curse.id, curse);
  return [...met.values()];
}

export function ShopScreen({ descent, place, change, onExit }: DescentScreenProps<'shop'>) {
  const stock = stockOf(descent, place, useCursesMet(descent.relics));
  const [shownKey, show] = useState<string | null>(null);
  const shown = stock.find(({ key }) => key === shownKey);
  const suggested = suggestionFrom(stock, descent);
  const [boughtKey, setBoughtKey] = useState<string | null>(null);
  const bought = stock.find(({ key }) => key === boughtKey);
  // Each sale hands the focus on, so that Confirm never rests on an empty cushion.
  const counter = useFocusWithin<HTMLDivElement>(boughtKey);
  // She greets, or thanks, until the player looks at something of their own accord.
  const subject = shown && shown !== suggested ? shown : bought;
  const line = subject ? patterFor(subject) : greeting(descent);
  const actId = actOf(descent).id;
  const perRow = stock.length > MOST_IN_A_ROW ? Math.ceil(stock.length / 2) : stock.length;
  const onSecondTap = useSecondTap();
  const flourish = useFlourish();
  const buy = (item: StockItem) => {
    if (item.availability !== 'open') return;
    if (item.kind !== 'lifting') flourish();
    change(item.buy);
    setBoughtKey(item.key);
  };

  return (
    <DescentScreen name="descent/shop" class={`offers shop act-${actId}`} onBack={onExit}>
      <div
        ref={counter}
        class="offer-layout"
        style={{ '--hue': shown ? wareHue(shown) : 'var(--gold)' }}
      >
        <Heading eyebrow="Shop">{ACT_DRESS[actId].shopName}</Heading>
        <div class="shop-stall">
          <img class="descent-backdrop" src={offerPicture(`${actId}-stall`)} alt="" />
          <Pedlar line={line} />
          <Motes />
          <Bubble key={line} speaker={{ id: 'pedlar' }} side="left">
            {line}
          </Bubble>
        </div>
        <img class="shop-counter" src={offerPicture(`${actId}-counter`)} alt="" />
        <div class="shop-wares" style={{ '--count': stock.length, '--per-row': perRow }}>
          {stock.map((item) => (
            <Ware
              key={item.key}
              item={item}
              isShown={item === shown}
              data-initial={item === suggested}
              onFocus={() => show(item.key)}
              {...onSecondTap(() => buy(item))}
            />
          ))}
        </div>
        <div class="offer-detail">
          {shown ? (
            <WareDetail item={shown} descent={descent} />
          ) : (
            <Caption kind="Pedlar" name="Madam Sundry">
              <span class="relic-line">She sells relics, mends wounds and lifts curses.</span>
            </Caption>
          )}
        </div>
        <Threads key={`${shownKey} ${descent.relics.length}`} approach="top" />
        <div class="shop-customer">
          <FighterStill fighterId={descent.fighterId} class="breathes" />
        </div>
        <Status descent={descent} />
        <WayOn data-initial={!suggested} onFocus={() => show(null)} onClick={() => change(moveOn)}>
          Move on
        </WayOn>
      </div>
    </DescentScreen>
  );
}
