import './loadout.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isGear } from '../../../../game/duel/item';
import type { Socket } from '../../../../game/duel/outfit';
import { freshCareer } from '../../../../game/duel/progress/career';
import { focus } from '../../../ui/focus';
import { useRequest } from '../client/use-request';
import { Masthead } from '../parts/amounts';
import { Showcase } from '../scene/showcase';
import { type Choice, choiceAt, firstChoice, slotOf } from './armoury';
import { ItemPanel } from './item-panel';
import type { PageProps } from './page';
import { Rack, Sockets } from './rack';
import { Ring } from './ring';
import { Sets } from './sets';

export function LoadoutPage({ session }: PageProps) {
  const fighter = session.fighter.value;
  const career = fighter ?? freshCareer();
  const bench = useRef<HTMLDivElement>(null);
  const request = useRequest();
  const [picked, setPicked] = useState<Choice | null>(null);
  const choice = picked ?? firstChoice(career);
  const { socket, item } = choice;
  // Once the fighter is here, the first choice must not move on as soon as it is equipped.
  useLayoutEffect(() => setPicked(fighter && choice), [fighter === null]);
  // A change that was in doubt has turned out to be made.
  useLayoutEffect(request.forget, [JSON.stringify([career.levels, career.equipped])]);

  const pick = (next: Choice) => {
    setPicked(next);
    request.forget();
  };
  const open = (next: Socket) => pick(choiceAt(career, next));
  const focusOn = (...selectors: string[]) =>
    focus(selectors.map((each) => bench.current?.querySelector<HTMLElement>(each)).find(Boolean));
  const toRack = () => focusOn('.duel-rack [aria-selected="true"]');
  const toActions = () => focusOn('.duel-button.primary', '.duel-button');
  const triedOn = isGear(item) ? { ...career.equipped, [socket]: item.id } : career.equipped;

  return (
    <>
      <section class="duel-loadout duel-grid">
        <Masthead fighter={fighter} />
        <Ring career={fighter} slot={slotOf(socket)} onChoose={open} onConfirm={toRack}>
          {fighter && (
            <Showcase
              class="duel-wearer"
              equipped={triedOn}
              side="player"
              arena="orrery"
              framing="whole"
            />
          )}
          {triedOn[socket] !== career.equipped[socket] && fighter && (
            <p class="duel-trying duel-eyebrow">Trying on</p>
          )}
        </Ring>
        <div ref={bench} class="duel-bench">
          <Sockets career={career} socket={socket} onChoose={open} onConfirm={toRack} />
          <Rack career={fighter} choice={choice} onChoose={pick} onConfirm={toActions} />
          <ItemPanel session={session} choice={choice} request={request} />
        </div>
      </section>
      {fighter && (
        <Sets
          career={fighter}
          onShow={(piece) => {
            pick(piece);
            toActions();
          }}
        />
      )}
    </>
  );
}
