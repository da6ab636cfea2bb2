import './rest.css';
import { useEffect, useState } from 'preact/hooks';
import { actOf } from '../../../../../game/run/descent/content/acts';
import type { Descent, HeldRelic } from '../../../../../game/run/descent/descent';
import { temperable } from '../../../../../game/run/descent/progress/inventory';
import { sleep, sleepHealing, temperAtRest } from '../../../../../game/run/descent/progress/rest';
import { placedAt, Scene } from '../event/scene';
import { emblemPicture, Tablet } from '../event/tablet';
import { useFocusWithin } from '../event/use-focus-within';
import { ACT_DRESS } from '../parts/act-dress';
import { DescentScreen } from '../parts/descent-screen';
import { Heading } from '../parts/heading';
import type { DescentScreenProps } from '../parts/screen-props';
import { Status } from '../parts/status';
import { RelicIcon } from '../relics/relic-icon';
import { Anvil } from './anvil';
import { ON_ANVIL, REST_LAYOUT, SPOTLIGHTS } from './rest-layout';

/** How long a choice is seen to work before the map returns. */
const LINGER_MS = 900;

type Comfort = keyof typeof SPOTLIGHTS;
type Rule = (descent: Descent) => Descent;

function firstComfort(descent: Descent): Comfort {
  return sleepHealing(descent) === 0 && temperable(descent).length > 0 ? 'anvil' : 'bed';
}

interface ComfortsProps {
  descent: Descent;
  near: Comfort;
  onNear(comfort: Comfort): void;
  onSleep(): void;
  onTemper(): void;
}

function Comforts({ descent, near, onNear, onSleep, onTemper }: ComfortsProps) {
  const { hp, maxHp } = descent;
  const healed = hp + sleepHealing(descent);
  return (
    <div class="rest-comforts">
      <Tablet
        picture={emblemPicture('health')}
        label="Sleep"
        isInitial={near === 'bed'}
        onFocus={() => onNear('bed')}
        onClick={onSleep}
      >
        {healed > hp ? (
          <span>
            Health {hp} → <b>{healed}</b> of {maxHp}
          </span>
        ) : (
          <span>You have no wounds to heal.</span>
        )}
        <i class="rest-healing" style={{ '--now': hp / maxHp, '--then': healed / maxHp }} />
      </Tablet>
      <Tablet
        picture={emblemPicture('temper')}
        label="Temper a relic"
        obstacle={temperable(descent).length === 0 ? 'You have nothing to temper.' : null}
        isInitial={near === 'anvil'}
        onFocus={() => onNear('anvil')}
        onClick={onTemper}
      >
        <span>Improve one for the rest of this run.</span>
      </Tablet>
    </div>
  );
}

export function RestScreen({ descent, change, onExit }: DescentScreenProps<'rest'>) {
  const [near, setNear] = useState(() => firstComfort(descent));
  const [onAnvil, setOnAnvil] = useState<HeldRelic | null>(null);
  const [chosen, setChosen] = useState<{ rule: Rule } | null>(null);
  const choices = useFocusWithin<HTMLDivElement>(onAnvil !== null);
  const relics = temperable(descent);
  useEffect(() => {
    if (!chosen) return;
    const timer = setTimeout(() => change(chosen.rule), LINGER_MS);
    return () => clearTimeout(timer);
  }, [chosen]);
  const actId = actOf(descent).id;
  const leaveAnvil = () => setOnAnvil(null);
  const goBack = onAnvil ? leaveAnvil : onExit;

  return (
    <DescentScreen
      name="descent/rest"
      class={`descent-rest act-${actId} near-${near} ${chosen ? 'has-chosen' : ''}`}
      onBack={chosen ? () => change(chosen.rule) : goBack}
    >
      <Scene
        path={`rest/${actId}`}
        layout={REST_LAYOUT}
        fighterId={descent.fighterId}
        expression={chosen && onAnvil ? 'glad' : near === 'bed' ? 'blink' : 'calm'}
      >
        <i key={near} class="placed rest-spotlight" style={placedAt(SPOTLIGHTS[near])} />
        {onAnvil && (
          <div key={onAnvil.id} class="placed rest-workpiece" style={placedAt(ON_ANVIL)}>
            <RelicIcon id={onAnvil.id} />
          </div>
        )}
      </Scene>
      <Heading eyebrow="Rest · Choose one">{ACT_DRESS[actId].restName}</Heading>
      <Status descent={chosen ? chosen.rule(descent) : descent} />
      <div ref={choices} class="rest-choices" inert={chosen !== null}>
        {onAnvil ? (
          <Anvil
            relics={relics}
            shown={onAnvil}
            onShow={setOnAnvil}
            onTemper={({ id }) => setChosen({ rule: (run) => temperAtRest(run, id) })}
          />
        ) : (
          <Comforts
            descent={descent}
            near={near}
            onNear={setNear}
            onSleep={() => setChosen({ rule: sleep })}
            onTemper={() => setOnAnvil(relics[0])}
          />
        )}
      </div>
    </DescentScreen>
  );
}
