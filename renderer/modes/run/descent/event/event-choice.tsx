import { relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { Descent, HeldRelic } from '../../../../../game/run/descent/descent';
import type { EventChoice, Outcome } from '../../../../../game/run/descent/map-event';
import { forfeitsOf } from '../../../../../game/run/descent/progress/events';
import { found, temperable } from '../../../../../game/run/descent/progress/inventory';
import { relicPicture } from '../relics/relic-icon';
import { Amounts, RelicLine } from '../relics/relic-line';
import { type Emblem, emblemPicture, Tablet } from './tablet';

function emblemOf({ trial, outcome }: EventChoice): Emblem {
  if (trial) return 'dodge';
  if (outcome.randomRelics) return 'relic';
  if (outcome.tempers) return 'temper';
  if (outcome.sparks && outcome.sparks > 0) return 'sparks';
  if (outcome.hp) return 'health';
  return outcome.mark ? 'music' : 'onward';
}

const namesOf = (relics: readonly HeldRelic[]) =>
  relics.map(({ id }) => relicById(id).name).join(', ');

/** The very relics that the terms speak of. */
function Particulars({ descent, outcome }: { descent: Descent; outcome: Outcome }) {
  const { relicId, tempers } = outcome;
  const forfeits = forfeitsOf(descent, outcome);
  if (relicId) return <RelicLine held={found(relicId)} />;
  if (forfeits.length > 0) return <b>You would lose: {namesOf(forfeits)}</b>;
  if (!tempers) return null;
  const names = namesOf(temperable(descent).slice(0, tempers));
  return names ? <b>It would temper: {names}</b> : <em>You have nothing to temper.</em>;
}

interface Props {
  descent: Descent;
  eventId: string;
  choice: EventChoice;
  isInitial: boolean;
  onFocus(): void;
  onChoose(): void;
}

export function EventChoiceTablet(props: Props) {
  const { descent, eventId, choice, isInitial, onFocus, onChoose } = props;
  const emblem = emblemPicture(emblemOf(choice), `${eventId}-${choice.id}`);
  const { label, terms, outcome } = choice;
  const obstacle = choice.obstacle?.(descent);
  return (
    <Tablet
      picture={outcome.relicId ? relicPicture(outcome.relicId) : emblem}
      label={label}
      obstacle={obstacle}
      isInitial={isInitial}
      onFocus={onFocus}
      onClick={onChoose}
    >
      <span>
        <Amounts>{terms}</Amounts>
      </span>
      {!obstacle && <Particulars descent={descent} outcome={outcome} />}
    </Tablet>
  );
}
