import type { ActId } from '../../../../../game/run/descent/act';
import { relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic, Receipt } from '../../../../../game/run/descent/descent';
import { RelicIcon } from '../relics/relic-icon';
import { RelicLine } from '../relics/relic-line';
import { hueOf } from '../relics/relic-looks';
import { emblemPicture } from './tablet';

const AMOUNTS = [
  { key: 'hp', name: 'Health', emblem: 'health' },
  { key: 'maxHp', name: 'Max health', emblem: 'health' },
  { key: 'sparks', name: 'Sparks', emblem: 'sparks' },
] as const;
const FATES = [
  { key: 'lost', name: 'Lost' },
  { key: 'gained', name: 'Gained' },
  { key: 'tempered', name: 'Tempered' },
] as const;

function RelicEntry({ held, fate }: { held: HeldRelic; fate: (typeof FATES)[number] }) {
  const { name } = relicById(held.id);
  return (
    <li data-loss={fate.key === 'lost'} style={{ '--hue': hueOf(held.id) }}>
      <RelicIcon id={held.id} />
      <div>
        <p class="eyebrow">{fate.name}</p>
        <strong>{name}</strong>
        <RelicLine held={held} />
      </div>
    </li>
  );
}

interface Props {
  receipt: Receipt;
  actId: ActId;
  omen?: string;
}

export function EventReceipt({ receipt, actId, omen }: Props) {
  return (
    <ul class="event-receipt">
      {AMOUNTS.filter(({ key }) => receipt[key] !== 0).map(({ key, name, emblem }) => (
        <li key={key} class="event-amount" data-loss={receipt[key] < 0}>
          <img src={emblemPicture(emblem)} alt="" />
          <div>
            <strong>{`${receipt[key] < 0 ? '−' : '+'}${Math.abs(receipt[key])}`}</strong>
            <p>{name}</p>
          </div>
        </li>
      ))}
      {FATES.flatMap((fate) =>
        receipt[fate.key].map((held) => (
          <RelicEntry key={`${fate.key} ${held.id}`} held={held} fate={fate} />
        )),
      )}
      {omen && (
        <li>
          <img src={emblemPicture('music', `${actId}-omen`)} alt="" />
          <p>{omen}</p>
        </li>
      )}
    </ul>
  );
}
