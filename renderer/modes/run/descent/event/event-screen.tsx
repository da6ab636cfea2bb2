import './event.css';
import './act-dress.css';
import { useState } from 'preact/hooks';
import { actOf } from '../../../../../game/run/descent/content/acts';
import { eventById } from '../../../../../game/run/descent/content/events/catalogue';
import type { Receipt } from '../../../../../game/run/descent/descent';
import type { Outcome } from '../../../../../game/run/descent/map-event';
import {
  choicesAt,
  chooseAtEvent,
  findChoice,
  omenOf,
  outcomeOf,
  safestChoice,
} from '../../../../../game/run/descent/progress/events';
import { moveOn } from '../../../../../game/run/descent/progress/travel';
import type { Expression } from '../../art/faces';
import { DescentScreen } from '../parts/descent-screen';
import type { DescentScreenProps } from '../parts/screen-props';
import { Status } from '../parts/status';
import { EventChoiceTablet } from './event-choice';
import { EVENT_LAYOUTS } from './event-layouts';
import { EventReceipt } from './event-receipt';
import { Scene } from './scene';
import type { SceneLayout } from './scene-layout';
import { emblemPicture, Tablet } from './tablet';
import { useFocusWithin } from './use-focus-within';

type Props = DescentScreenProps<'event'>;

const LAYOUTS: Record<string, SceneLayout> = EVENT_LAYOUTS;

function expressionAfter(receipt: Receipt | null): Expression {
  if (!receipt) return 'calm';
  return receipt.hasFailed || receipt.hp < 0 ? 'hurt' : 'glad';
}

function outcomeAt({ eventId, receipt }: Props['place']): Outcome | undefined {
  const choice = receipt && findChoice(eventId, receipt.choiceId);
  return choice ? outcomeOf(choice, receipt.hasFailed) : undefined;
}

function Dilemma({ descent, place, change, onFocus }: Props & { onFocus(id: string): void }) {
  const choices = choicesAt(descent, place.eventId);
  const first = safestChoice(descent, place.eventId);
  const lines = eventById(place.eventId).lines(descent);
  return (
    <>
      <div class="event-lines">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {choices.map((choice) => (
        <EventChoiceTablet
          key={choice.id}
          descent={descent}
          eventId={place.eventId}
          choice={choice}
          onFocus={() => onFocus(choice.id)}
          isInitial={choice === first}
          onChoose={() => change((run, entry) => chooseAtEvent(run, choice.id, entry))}
        />
      ))}
    </>
  );
}

function Aftermath({ descent, place, change, receipt }: Props & { receipt: Receipt }) {
  const outcome = outcomeAt(place);
  const actId = actOf(descent).id;
  return (
    <>
      <p class="event-outcome" role="status">
        {outcome?.line}
      </p>
      <EventReceipt
        receipt={receipt}
        actId={actId}
        omen={outcome && omenOf(descent, outcome)?.line}
      />
      <Tablet
        picture={emblemPicture('onward', `${actId}-onward`)}
        label="Go on"
        isInitial
        onClick={() => change(moveOn)}
      />
    </>
  );
}

export function EventScreen(props: Props) {
  const { descent, place, onExit } = props;
  const { eventId, receipt } = place;
  const layout = LAYOUTS[eventId];
  const [focusedId, setFocusedId] = useState('');
  const cue = { choiceId: receipt?.choiceId ?? focusedId, isTaken: receipt?.hasFailed === false };
  const words = useFocusWithin<HTMLDivElement>(receipt !== null);
  return (
    <DescentScreen
      name="descent/event"
      class={`descent-event in-${actOf(descent).id} left-${outcomeAt(place)?.mark ?? 'alone'}`}
      onBack={onExit}
    >
      <Scene
        path={`events/${eventId}`}
        layout={layout}
        fighterId={descent.fighterId}
        expression={expressionAfter(receipt)}
        cue={cue}
      />
      <Status descent={descent} />
      <section class="event-banner" style={{ '--light': layout.accent }}>
        <div ref={words} class="event-words" data-list>
          <h2>{eventById(eventId).title}</h2>
          {receipt ? (
            <Aftermath {...props} receipt={receipt} />
          ) : (
            <Dilemma {...props} onFocus={setFocusedId} />
          )}
        </div>
      </section>
    </DescentScreen>
  );
}
