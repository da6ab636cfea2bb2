import { useState } from 'preact/hooks';
import {
  KEEPSAKES,
  RELICS,
  relicById,
} from '../../../../../game/run/descent/content/relics/catalogue';
import {
  lockedRelicsOf,
  progressOf,
  unlockRelic,
} from '../../../../../game/run/descent/progress/progress';
import { useApp } from '../../../../ui/app';
import { Dialog } from '../../../../ui/dialog';
import { FAMILY_LOOKS } from '../relics/family-looks';
import { RelicIcon } from '../relics/relic-icon';
import { RelicLine } from '../relics/relic-line';
import { hueOf } from '../relics/relic-looks';
import { Entry, Fact, Index, Leaf, Shelf } from './spread';

const ALL = [...RELICS, ...KEEPSAKES];
const FAMILIES = [...new Set(ALL.map(({ family }) => family))];

export function RelicsPage() {
  const { saves } = useApp();
  const { save } = saves;
  const locked = lockedRelicsOf(save);
  const priceOf = (id: string) => locked.find((each) => each.id === id)?.shards;
  const canAfford = (id: string) => (priceOf(id) ?? Infinity) <= save.profile.shards;
  // One that is for sale shows what it does.
  const isKnown = (id: string) => progressOf(save).relicsSeen.includes(id) || Boolean(priceOf(id));
  const [openId, open] = useState(() => (locked.find(({ id }) => canAfford(id)) ?? ALL[0]).id);
  const [isAsking, setAsking] = useState(false);
  const { name, family } = relicById(openId);
  const price = priceOf(openId);
  const ask = () => setAsking(canAfford(openId));
  const unlock = () => {
    saves.update((before) => unlockRelic(before, openId));
    setAsking(false);
  };
  return (
    <>
      <Index>
        {FAMILIES.map((each) => (
          <Shelf key={each} title={FAMILY_LOOKS[each].name}>
            {ALL.filter((relic) => relic.family === each).map(({ id, name: label }) => (
              <Entry
                key={id}
                class="codex-medal"
                label={isKnown(id) ? label : 'Not yet seen'}
                hue={hueOf(id)}
                isOpen={id === openId}
                isKnown={isKnown(id)}
                onOpen={() => open(id)}
                onTake={ask}
              >
                <RelicIcon id={id} />
                {priceOf(id) && <b data-affordable={canAfford(id)}>{priceOf(id)}</b>}
              </Entry>
            ))}
          </Shelf>
        ))}
      </Index>
      <Leaf
        eyebrow={FAMILY_LOOKS[family].name}
        title={isKnown(openId) ? name : 'Not yet seen'}
        hue={hueOf(openId)}
        picture={<RelicIcon id={openId} />}
        isKnown={isKnown(openId)}
      >
        {isKnown(openId) ? (
          <>
            <RelicLine held={{ id: openId, isTempered: false }} />
            <Fact name="Tempered">
              <RelicLine held={{ id: openId, isTempered: true }} />
            </Fact>
          </>
        ) : (
          <p>{family === 'keepsake' ? 'Spare its owner.' : 'It is lying about down there.'}</p>
        )}
        {price && (
          <button
            type="button"
            class="button"
            tabIndex={-1}
            aria-disabled={!canAfford(openId)}
            onClick={ask}
          >
            {canAfford(openId) ? `Unlock: ${price} Shards` : `Locked: ${price} Shards`}
          </button>
        )}
      </Leaf>
      {isAsking && (
        <Dialog
          title={name}
          choices={[
            { label: 'Not now', run: () => setAsking(false) },
            { label: `Pay ${price} Shards`, run: unlock },
          ]}
        >
          From your next run on, it can be found and bought like any other relic.
        </Dialog>
      )}
    </>
  );
}
