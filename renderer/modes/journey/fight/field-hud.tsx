import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Fighter, Side } from '../../../../game/journey/fight';
import { toggleAuto } from '../../../../game/journey/progress/campaign';
import { foresee } from '../../../../game/journey/rules/foresee';
import { useScreenName } from '../../../ui/screen';
import { useMenu } from '../../../ui/use-menu';
import { useProgress } from '../parts/use-progress';
import { useRefocus } from '../parts/use-refocus';
import { useShortcuts } from '../parts/use-shortcuts';
import type { FightScene } from '../scene/fight-scene';
import { Commands, type Tip } from './commands';
import { FightBar } from './fight-bar';
import type { Beat, FightSession } from './fight-session';
import { describeFighter, FighterCard } from './fighter-card';
import { useOrders } from './use-orders';

const PACES = 3;

function captionOf({ events: [first], after }: Beat): Tip {
  const { name } = after.fighters[first.fighter];
  if (first.kind === 'used') return { title: name, text: first.technique.name };
  return {
    title: name,
    text: first.kind === 'woundUp' ? `Winding up ${first.technique.name}` : '',
  };
}

interface FieldHudProps {
  session: FightSession;
  scene: FightScene;
  onLog(): void;
  onPause(): void;
}

/** All that is round the scene while a fight lasts: the turn order, the cards and the commands. */
export function FieldHud({ session, scene, onLog, onPause }: FieldHudProps) {
  const { progress, store } = useProgress();
  const root = useRef<HTMLDivElement>(null);
  const orders = useOrders(session);
  const [tip, setTip] = useState<Tip | null>(null);
  const [fight, beat] = [session.shown.value, session.playing.value];
  const { aiming, targets, recipients } = orders;
  const turnId = beat?.events[0].fighter ?? fight.queue[0];
  const caption = beat ? captionOf(beat) : tip;
  const changePace = () => store({ ...progress, pace: (progress.pace % PACES) + 1 });
  const onUnbound = useShortcuts({ pace: changePace, log: onLog, pause: onPause });

  useScreenName('journey/battle');
  useMenu(root, { onBack: orders.undo ?? onPause, onUnbound, allowsTab: false });
  useRefocus(
    root,
    `${orders.fighter?.id}/${orders.fighter?.turn}/${aiming?.id}/${orders.listed?.[0].id}`,
  );
  useLayoutEffect(() => {
    scene.marked = {
      turn: orders.fighter?.id,
      aimed: !beat && tip?.fighterId !== undefined ? [tip.fighterId] : [],
    };
  });

  const isAlly = ({ id, side }: Fighter) => id > 0 && side === 'party';
  const forecastOn = (fighter: Fighter): string | null => {
    if (!orders.fighter || !aiming?.blow || !targets.some(({ id }) => id === fighter.id))
      return null;
    const [[takerId, damage]] = foresee(fight, orders.fighter, aiming, fighter);
    return `About ${damage} damage${takerId === fighter.id ? '' : ` to ${fight.fighters[takerId].name}`}`;
  };
  const tipOn = (fighter: Fighter): Tip => {
    const forecast = forecastOn(fighter);
    const hint = !aiming && isAlly(fighter) ? ' Choose to turn Auto on or off.' : '';
    return {
      title: fighter.name,
      text: `${forecast ? `${forecast}. ` : ''}${describeFighter(fighter)}${hint}`,
      fighterId: fighter.id,
    };
  };
  const press = (fighter: Fighter) => {
    if (aiming) {
      if (targets.some(({ id }) => id === fighter.id)) orders.aimAt(fighter);
    } else if (orders.listed) {
      if (recipients.some(({ id }) => id === fighter.id)) orders.offerTo(fighter);
    } else if (isAlly(fighter)) {
      store(toggleAuto(progress, fighter.character.id));
      if (fighter.id === orders.fighter?.id) orders.reset();
      session.resolve();
    }
  };
  const aimInScene = ({ clientX: x, clientY: y }: PointerEvent) => {
    const fighter = scene.fighterAt({ x, y }, targets);
    if (fighter) orders.aimAt(fighter);
  };
  const roleOf = ({ id }: Fighter) => {
    const place = targets.findIndex((target) => target.id === id);
    if (place >= 0) return place === 0 ? 'first target' : 'target';
    if (recipients.some((recipient) => recipient.id === id)) return 'recipient';
    return aiming || orders.listed ? 'bystander' : 'idle';
  };
  const cards = (side: Side) => (
    <div class={`j-cards ${side}`} data-scrolls>
      {fight.fighters
        .filter((fighter) => fighter.side === side)
        .map((fighter) => (
          <FighterCard
            key={fighter.id}
            fight={fight}
            fighter={fighter}
            hasTurn={fighter.id === turnId}
            isAuto={isAlly(fighter) && progress.auto.includes(fighter.character.id)}
            role={roleOf(fighter)}
            forecast={forecastOn(fighter)}
            onFocus={() => setTip(tipOn(fighter))}
            onClick={() => press(fighter)}
          />
        ))}
    </div>
  );

  return (
    <div ref={root} class="j-hud" data-roams data-quick>
      <FightBar
        fight={fight}
        turnId={turnId}
        pace={progress.pace}
        onPace={changePace}
        onLog={onLog}
        onPause={onPause}
      />
      {cards('foes')}
      {aiming && <div class="j-aim" onPointerUp={aimInScene} />}
      <p class="j-tip" aria-live="polite">
        <strong>{caption?.title}</strong>{' '}
        {caption?.refusal && <b class="j-refusal">{caption.refusal}.</b>} {caption?.text}
      </p>
      <Commands
        fight={session.fight}
        orders={orders}
        onTip={setTip}
        onSkip={() => session.skip()}
      />
      {cards('party')}
    </div>
  );
}
