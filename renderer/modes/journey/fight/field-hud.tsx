import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Side, Unit } from '../../../../game/journey/battle';
import { toggleAuto } from '../../../../game/journey/progress/campaign';
import { foresee } from '../../../../game/journey/rules/foresee';
import { useScreenName } from '../../../ui/screen';
import { useMenu } from '../../../ui/use-menu';
import { useProgress } from '../parts/use-progress';
import { useRefocus } from '../parts/use-refocus';
import { useShortcuts } from '../parts/use-shortcuts';
import type { BattleScene } from '../scene/battle-scene';
import { BattleBar } from './battle-bar';
import type { BattleSession, Beat } from './battle-session';
import { Commands, type Tip } from './commands';
import { describeUnit, UnitCard } from './unit-card';
import { useOrders } from './use-orders';

const PACES = 3;

function captionOf({ events: [first], after }: Beat): Tip {
  const { name } = after.units[first.unit];
  if (first.kind === 'used') return { title: name, text: first.technique.name };
  return {
    title: name,
    text: first.kind === 'woundUp' ? `Winding up ${first.technique.name}` : '',
  };
}

interface FieldHudProps {
  session: BattleSession;
  scene: BattleScene;
  onLog(): void;
  onPause(): void;
}

/** All that is round the scene while a battle lasts: the turn order, the cards and the commands. */
export function FieldHud({ session, scene, onLog, onPause }: FieldHudProps) {
  const { progress, store } = useProgress();
  const root = useRef<HTMLDivElement>(null);
  const orders = useOrders(session);
  const [tip, setTip] = useState<Tip | null>(null);
  const [battle, beat] = [session.shown.value, session.playing.value];
  const { aiming, targets, recipients } = orders;
  const turnId = beat?.events[0].unit ?? battle.queue[0];
  const caption = beat ? captionOf(beat) : tip;
  const changePace = () => store({ ...progress, pace: (progress.pace % PACES) + 1 });
  const onUnbound = useShortcuts({ pace: changePace, log: onLog, pause: onPause });

  useScreenName('journey/battle');
  useMenu(root, { onBack: orders.undo ?? onPause, onUnbound, allowsTab: false });
  useRefocus(
    root,
    `${orders.unit?.id}/${orders.unit?.turn}/${aiming?.id}/${orders.listed?.[0].id}`,
  );
  useLayoutEffect(() => {
    scene.marked = {
      turn: orders.unit?.id,
      aimed: !beat && tip?.unitId !== undefined ? [tip.unitId] : [],
    };
  });

  const isAlly = ({ id, side }: Unit) => id > 0 && side === 'party';
  const forecastOn = (unit: Unit): string | null => {
    if (!orders.unit || !aiming?.blow || !targets.some(({ id }) => id === unit.id)) return null;
    const [[takerId, damage]] = foresee(battle, orders.unit, aiming, unit);
    return `About ${damage} damage${takerId === unit.id ? '' : ` to ${battle.units[takerId].name}`}`;
  };
  const tipOn = (unit: Unit): Tip => {
    const forecast = forecastOn(unit);
    const hint = !aiming && isAlly(unit) ? ' Choose to turn Auto on or off.' : '';
    return {
      title: unit.name,
      text: `${forecast ? `${forecast}. ` : ''}${describeUnit(unit)}${hint}`,
      unitId: unit.id,
    };
  };
  const press = (unit: Unit) => {
    if (aiming) {
      if (targets.some(({ id }) => id === unit.id)) orders.aimAt(unit);
    } else if (orders.listed) {
      if (recipients.some(({ id }) => id === unit.id)) orders.offerTo(unit);
    } else if (isAlly(unit)) {
      store(toggleAuto(progress, unit.character.id));
      if (unit.id === orders.unit?.id) orders.reset();
      session.resolve();
    }
  };
  const aimInScene = ({ clientX: x, clientY: y }: PointerEvent) => {
    const unit = scene.unitAt({ x, y }, targets);
    if (unit) orders.aimAt(unit);
  };
  const roleOf = ({ id }: Unit) => {
    const place = targets.findIndex((target) => target.id === id);
    if (place >= 0) return place === 0 ? 'first target' : 'target';
    if (recipients.some((recipient) => recipient.id === id)) return 'recipient';
    return aiming || orders.listed ? 'bystander' : 'idle';
  };
  const cards = (side: Side) => (
    <div class={`j-cards ${side}`} data-scrolls>
      {battle.units
        .filter((unit) => unit.side === side)
        .map((unit) => (
          <UnitCard
            key={unit.id}
            battle={battle}
            unit={unit}
            hasTurn={unit.id === turnId}
            isAuto={isAlly(unit) && progress.auto.includes(unit.character.id)}
            role={roleOf(unit)}
            forecast={forecastOn(unit)}
            onFocus={() => setTip(tipOn(unit))}
            onClick={() => press(unit)}
          />
        ))}
    </div>
  );

  return (
    <div ref={root} class="j-hud" data-roams data-quick>
      <BattleBar
        battle={battle}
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
        battle={session.battle}
        orders={orders}
        onTip={setTip}
        onSkip={() => session.skip()}
      />
      {cards('party')}
    </div>
  );
}
