import { faArrowLeft } from '@fortawesome/free-solid-svg-icons/faArrowLeft';
import { faForward } from '@fortawesome/free-solid-svg-icons/faForward';
import type { Fight, Fighter } from '../../../../game/journey/fight';
import { costOf, refusalOf } from '../../../../game/journey/rules/options';
import { type ActionKind, isAimed, type Technique } from '../../../../game/journey/technique';
import { Icon } from '../../../ui/icon';
import { useSecondTap } from '../../../ui/use-second-tap';
import { factsOf } from '../parts/describe';
import { ACTION_ICONS, iconOf } from '../parts/icons';
import type { Orders } from './use-orders';

/** What the line under the scene says of whatever has the focus. */
export interface Tip {
  readonly title: string;
  readonly text: string;
  readonly refusal?: string | null;
  /** The fighter to ring in the scene. */
  readonly fighterId?: number;
}

const ACTIONS: readonly (readonly [ActionKind, label: string, text?: string])[] = [
  ['attack', 'Attack'],
  ['skill', 'Skill', 'Spend ki on something stronger.'],
  ['charge', 'Charge'],
  ['guard', 'Guard'],
  ['item', 'Item', 'Use something from the bag.'],
  ['transform', 'Transform', 'Change form. It costs ki, but not your turn.'],
];

function tipFor(technique: Technique, refusal: string | null = null): Tip {
  const facts = technique.kind === 'skill' && factsOf(technique);
  return {
    title: technique.name,
    text: facts ? `${technique.text} (${facts})` : technique.text,
    refusal,
  };
}

interface CommandsProps {
  fight: Fight;
  orders: Orders;
  onTip(tip: Tip): void;
  onSkip(): void;
}

function TechniqueList({
  fight,
  orders,
  fighter,
  onTip,
}: Omit<CommandsProps, 'onSkip'> & { fighter: Fighter }) {
  const listed = orders.listed ?? [];
  const onSecondTap = useSecondTap();
  const initial =
    orders.dropped ??
    listed.find((technique) => !refusalOf(fight, fighter, technique)) ??
    listed[0];
  return (
    <div class="j-techniques j-panel" data-list>
      {listed.map((technique) => {
        const refusal = refusalOf(fight, fighter, technique);
        const cost = costOf(fighter, technique);
        return (
          <button
            key={technique.id}
            type="button"
            class="j-button"
            aria-disabled={refusal !== null}
            data-initial={technique === initial}
            // One that is aimed only leads on. Any other is spent at once.
            data-quick={isAimed(technique)}
            data-repeats={isAimed(technique)}
            onFocus={() => {
              orders.light(technique);
              onTip(tipFor(technique, refusal));
            }}
            {...onSecondTap(() => orders.pick(technique))}
          >
            <Icon of={iconOf(technique)} />
            <span>
              {technique.name}
              {refusal && <small class="j-refusal">{refusal}</small>}
            </span>
            <small class="j-cost">
              {technique.kind === 'item' ? `×${fight.bag[technique.id]}` : cost > 0 && `${cost} ki`}
            </small>
          </button>
        );
      })}
    </div>
  );
}

export function Commands({ fight, orders, onTip, onSkip }: CommandsProps) {
  const { fighter, aiming, listed, undo } = orders;
  if (!fighter) {
    return (
      <div class="j-commands single">
        <button
          type="button"
          class="j-button quiet"
          data-initial="true"
          data-repeats
          onClick={onSkip}
        >
          <Icon of={faForward} /> Skip
        </button>
      </div>
    );
  }
  // With no way back, the list is all that there is, and takes the commands' own place.
  if (listed && !undo) {
    return (
      <div class="j-commands bound">
        <TechniqueList fight={fight} orders={orders} fighter={fighter} onTip={onTip} />
      </div>
    );
  }
  if (aiming || listed) {
    return (
      <div class="j-commands single">
        {listed && <TechniqueList fight={fight} orders={orders} fighter={fighter} onTip={onTip} />}
        <p>{aiming ? `${aiming.name}: choose a target` : `${fighter.name} has ${fighter.ki} ki`}</p>
        {undo && (
          <button type="button" class="j-button small" tabIndex={-1} onClick={undo}>
            <Icon of={faArrowLeft} /> Back
          </button>
        )}
      </div>
    );
  }
  return (
    <div class="j-commands">
      {ACTIONS.map(([kind, label, text]) => {
        const refusal = orders.refusalFor(kind);
        const tip = { title: label, text: text ?? orders.ofKind(kind)[0].text, refusal };
        return (
          <button
            key={kind}
            type="button"
            class="j-button"
            aria-disabled={refusal !== null}
            aria-description={refusal ?? undefined}
            data-initial={kind === orders.lastKind}
            onFocus={() => onTip(tip)}
            onClick={() => {
              onTip(tip);
              orders.open(kind);
            }}
          >
            <Icon of={ACTION_ICONS[kind]} /> {label}
          </button>
        );
      })}
    </div>
  );
}
