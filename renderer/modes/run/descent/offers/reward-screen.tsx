import './offers.css';
import './reward.css';
import { useState } from 'preact/hooks';
import { foeById } from '../../../../../game/run/descent/content/bestiary';
import type { HeldRelic, PlaceOf } from '../../../../../game/run/descent/descent';
import { moveOn, takeReward } from '../../../../../game/run/descent/progress/travel';
import { useSecondTap } from '../../../../ui/use-second-tap';
import { Bubble } from '../parts/bubble';
import { DescentScreen } from '../parts/descent-screen';
import { FighterStill } from '../parts/fighter-still';
import { Heading } from '../parts/heading';
import type { DescentScreenProps } from '../parts/screen-props';
import { Status } from '../parts/status';
import { hueOf } from '../relics/relic-looks';
import { RelicCaption } from './caption';
import { Feeds } from './feeds';
import { lightOf } from './light';
import { Motes } from './motes';
import { offerPicture } from './pictures';
import { Shrine } from './shrine';
import { Threads } from './threads';
import { useFlourish } from './use-flourish';
import { WayOn } from './way-on';

function Cast({ fighterId, place }: { fighterId: string; place: PlaceOf<'reward'> }) {
  const { fighter, lines } = foeById(place.foeId);
  return (
    <div class="reward-cast" data-spared={place.isSpared}>
      <div class="reward-player">
        <FighterStill fighterId={fighterId} class="breathes" />
      </div>
      <Bubble side="down">{place.isSpared ? lines.spared : fighter.asEnemy.lines.beaten}</Bubble>
      <div class="reward-foe">
        <FighterStill
          fighterId={fighter.id}
          facing={-1}
          expression={place.isSpared ? 'glad' : 'hurt'}
          class={place.isSpared ? 'breathes' : ''}
        />
        {place.isSpared && <Motes />}
      </div>
    </div>
  );
}

export function RewardScreen({ descent, place, change, onExit }: DescentScreenProps<'reward'>) {
  const { offer, isSpared, sparks } = place;
  const middle = Math.floor(offer.length / 2);
  const [shownAt, show] = useState(middle);
  const shown: HeldRelic | undefined = offer[shownAt];
  const onSecondTap = useSecondTap();
  const flourish = useFlourish();
  const { name } = foeById(place.foeId).fighter;
  const take = (id: string) => {
    flourish();
    change((run) => takeReward(run, id));
  };

  return (
    <DescentScreen name="descent/reward" class="offers reward" onBack={onExit}>
      <div class="offer-layout" style={{ '--hue': shown && hueOf(shown.id) }}>
        <img class="descent-backdrop" src={offerPicture('crypt')} alt="" />
        {offer.map(({ id }, at) => (
          <div
            key={id}
            class="reward-sheen"
            data-lit={at === shownAt}
            style={{ '--hue': lightOf(id), '--across': (at + 0.5) / offer.length }}
          />
        ))}
        <Heading eyebrow={isSpared ? `${name} is spared` : `${name} falls`}>Take one</Heading>
        <p class="reward-sparks">
          <strong>+{sparks}</strong> <small>Sparks</small>
        </p>
        <div class="reward-shrines">
          {offer.map((held, at) => (
            <Shrine
              key={held.id}
              held={held}
              isShown={at === shownAt}
              data-initial={at === middle}
              onFocus={() => show(at)}
              {...onSecondTap(() => take(held.id))}
            />
          ))}
        </div>
        {shown && (
          <div class="offer-detail">
            <Feeds id={shown.id} relics={descent.relics} />
            <RelicCaption held={shown} />
          </div>
        )}
        <Threads key={shownAt} approach={shownAt === middle ? 'side' : 'top'} />
        <Cast fighterId={descent.fighterId} place={place} />
        <Status descent={descent} />
        <WayOn onClick={() => change(moveOn)}>Leave them</WayOn>
      </div>
    </DescentScreen>
  );
}
