import './offers.css';
import './reward.css';
import './reward-status.css';
import { useState } from 'preact/hooks';
import { actOf } from '../../../../../game/run/descent/content/acts';
import { foeById } from '../../../../../game/run/descent/content/bestiary';
import { foeAt } from '../../../../../game/run/descent/content/forms';
import { relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import { keepsakeId } from '../../../../../game/run/descent/content/relics/keepsake';
import type { Descent, HeldRelic, PlaceOf } from '../../../../../game/run/descent/descent';
import { linksOf } from '../../../../../game/run/descent/progress/inventory';
import { currentNode } from '../../../../../game/run/descent/progress/map';
import { moveOn, takeReward } from '../../../../../game/run/descent/progress/travel';
import { useSecondTap } from '../../../../ui/use-second-tap';
import { Bubble } from '../parts/bubble';
import { DescentScreen } from '../parts/descent-screen';
import { FighterStill } from '../parts/fighter-still';
import { Heading } from '../parts/heading';
import type { DescentScreenProps } from '../parts/screen-props';
import { Status } from '../parts/status';
import { useHold } from '../parts/use-hold';
import { hueOf } from '../relics/relic-looks';
import { RelicCaption } from './caption';
import { Feeds } from './feeds';
import { Gift } from './gift';
import { lightOf } from './light';
import { Motes } from './motes';
import { offerPicture } from './pictures';
import { Shrine } from './shrine';
import { Threads } from './threads';
import { useFlourish } from './use-flourish';
import { WayOn } from './way-on';

/** One to each side of the shrine. */
const FEWEST_THREADS = 2;

/** Where a keepsake works with a held relic, that matters more than who gave it. */
function isGift({ id }: HeldRelic, { relics }: Descent): boolean {
  return relicById(id).family === 'keepsake' && linksOf(id, relics).length === 0;
}

interface CastProps {
  fighterId: string;
  place: PlaceOf<'reward'>;
  partnerId?: string;
  light?: string;
}

function Cast({ fighterId, place, partnerId, light }: CastProps) {
  const { fighter, lines } = foeById(place.foeId);
  return (
    <div class="reward-cast" data-spared={place.isSpared}>
      <div class="reward-player">
        <FighterStill fighterId={fighterId} litBy={light} class="breathes" />
      </div>
      <Bubble speaker={fighter} side="down">
        {place.isSpared ? lines.spared : fighter.asEnemy.lines.beaten}
      </Bubble>
      <div class="reward-foe">
        {[partnerId, fighter.id].map(
          (id) =>
            id && (
              <FighterStill
                key={id}
                fighterId={id}
                facing={-1}
                litBy={light}
                expression={place.isSpared ? 'glad' : 'hurt'}
                class={place.isSpared ? 'breathes' : ''}
              />
            ),
        )}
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
  const isHeld = useHold();
  const flourish = useFlourish();
  const node = currentNode(descent);
  const partnerId = node?.partnerId;
  const { name } = foeAt(place.foeId, node ?? {}).fighter;
  const giverId = partnerId && shown?.id === keepsakeId(partnerId) ? partnerId : place.foeId;
  const actId = actOf(descent).id;
  const hall = offerPicture(`${actId}-hall`);
  const take = (id: string) => {
    if (isHeld) return;
    flourish();
    change((run) => takeReward(run, id));
  };

  return (
    <DescentScreen name="descent/reward" class={`offers reward act-${actId}`} onBack={onExit}>
      <div
        class="offer-layout"
        style={{
          '--hue': shown && hueOf(shown.id),
          '--hall': `url("${new URL(hall, location.href)}")`,
        }}
      >
        <img class="descent-backdrop" src={hall} alt="" />
        {offer.map(({ id }, at) => (
          <div
            key={id}
            class="reward-sheen"
            data-lit={at === shownAt}
            style={{ '--hue': lightOf(id), '--across': (at + 0.5) / offer.length }}
          />
        ))}
        <Heading eyebrow={isSpared ? `Spared · ${name}` : `Felled · ${name}`}>
          {shown ? 'Take one' : 'Nothing is left'}
        </Heading>
        <p class="reward-sparks">
          <strong>+{sparks}</strong> <small>won</small>
        </p>
        <div class="reward-shrines">
          {offer.map((held, at) => (
            <Shrine
              key={held.id}
              held={held}
              isShown={at === shownAt}
              data-initial={at === middle}
              aria-disabled={isHeld}
              onFocus={() => show(at)}
              {...onSecondTap(() => take(held.id))}
            />
          ))}
        </div>
        {shown && (
          <div class="offer-detail">
            {isGift(shown, descent) ? (
              <Gift foeId={giverId} fighterId={descent.fighterId} />
            ) : (
              <Feeds id={shown.id} relics={descent.relics} fewest={FEWEST_THREADS} />
            )}
            <RelicCaption held={shown} />
          </div>
        )}
        <Threads key={shownAt} approach={shownAt === middle ? 'side' : 'top'} />
        <Cast
          fighterId={descent.fighterId}
          place={place}
          partnerId={partnerId}
          light={shown && lightOf(shown.id)}
        />
        <Status descent={descent} />
        <WayOn aria-disabled={isHeld} onClick={isHeld ? undefined : () => change(moveOn)}>
          {shown ? 'Leave them' : 'Move on'}
        </WayOn>
      </div>
    </DescentScreen>
  );
}
