import { toTicks } from '../../../../game/core/time';
import type { Fight, Fighter } from '../../../../game/storm/fight';
import { fighterById, formOf } from '../../../../game/storm/rules/fighter';
import {
  GHOST_COOLDOWN_TICKS,
  GHOST_TICKS,
  isGhostReady,
} from '../../../../game/storm/rules/ghost';
import { ROUNDS_TO_WIN } from '../../../../game/storm/rulesets/one-on-one';
import type { Source } from '../../../engine/input/input';
import { useControlName } from '../../../ui/fight/controls-line';
import { Meter } from '../../../ui/fight/meter';
import { STORM_CONTROLS } from '../input/controls';

/** The fight as it is now, which the meters follow between renders. */
type Live = { readonly state: Fight };

interface FighterProps {
  host: Live;
  fighter: Fighter;
}

interface BarProps extends FighterProps {
  kind: 'life' | 'guard' | 'power';
  label: string;
  /** From 0 to 1. */
  levelOf(fighter: Fighter): number;
  /** How many equal parts it is divided into. */
  parts?: number;
}

function Bar({ host, fighter, kind, label, levelOf, parts = 1 }: BarProps) {
  const read = () => levelOf(fighterById(host.state, fighter.id) ?? fighter);
  return (
    <Meter class={`storm-meter ${kind}`} label={label} read={read}>
      {Array.from({ length: parts - 1 }, (_, mark) => (
        <i key={mark} style={{ left: `${((mark + 1) / parts) * 100}%` }} />
      ))}
    </Meter>
  );
}

function HpBar(props: FighterProps) {
  const { kit, rank } = props.fighter;
  const parts = rank === 'boss' ? kit.forms.length : 1;
  const label = `${kit.name}’s health`;
  return <Bar {...props} kind="life" label={label} parts={parts} levelOf={hpLevel} />;
}

function hpLevel({ hp, maxHp }: Fighter): number {
  return hp / maxHp;
}

function guardLevel({ guard, kit }: Fighter): number {
  return guard / kit.guard;
}

function abilityLevel(fighter: Fighter): number {
  return 1 - fighter.cooldown / toTicks(formOf(fighter).ability.cooldownSeconds);
}

function ghostLevel({ ghost, ghostCooldown }: Fighter): number {
  return ghost > 0 ? ghost / GHOST_TICKS : 1 - ghostCooldown / GHOST_COOLDOWN_TICKS;
}

function Powers({ source, ...props }: FighterProps & { source?: Source }) {
  const nameOf = useControlName({ ...STORM_CONTROLS, source });
  const { fighter } = props;
  const isPerson = fighter.seat !== null;
  return (
    <div class="storm-powers">
      {isPerson && (
        <div class={fighter.cooldown > 0 ? 'spent' : ''}>
          <kbd>{nameOf('ability')}</kbd> {formOf(fighter).ability.technique.name}
          <Bar {...props} kind="power" label="Ability" levelOf={abilityLevel} />
        </div>
      )}
      {fighter.kit.finishers && (
        <div class={fighter.ghost > 0 ? 'active' : isGhostReady(fighter) ? '' : 'spent'}>
          {isPerson && <kbd>{`${nameOf('block')}+${nameOf('ability')}`}</kbd>} Ghost Mode
          <Bar {...props} kind="power" label="Ghost Mode" levelOf={ghostLevel} />
        </div>
      )}
    </div>
  );
}

function Panel({ source, side, ...props }: FighterProps & { source?: Source; side: string }) {
  const {
    host: { state: fight },
    fighter,
  } = props;
  const { kit, rank, team } = fighter;
  return (
    <section class={`storm-panel ${side} ${team} ${rank}`} aria-label={kit.name}>
      <h2>
        {kit.name}
        {kit.forms.length > 1 && <small>{formOf(fighter).name}</small>}
        {fight.setup.mode === 'duel' && (
          <span class="storm-pips" role="img" aria-label={`${fight.score[team]} rounds won`}>
            {Array.from({ length: ROUNDS_TO_WIN }, (_, round) => (
              <i key={round} class={round < fight.score[team] ? 'won' : ''} />
            ))}
          </span>
        )}
      </h2>
      <HpBar {...props} />
      <Bar {...props} kind="guard" label={`${kit.name}’s guard`} levelOf={guardLevel} />
      {/* A copy, for a component that reads signals skips unchanged props. */}
      <Powers {...props} fighter={{ ...fighter }} source={source} />
    </section>
  );
}

/** The player and their team on the left, and a rival or a boss on the right. */
export function Panels({ host, sources }: { host: Live; sources?: readonly Source[] }) {
  const { fighters, setup } = host.state;
  const own = fighters.filter(({ team }) => team === setup.team);
  const lead = own.find(({ seat }) => seat !== null) ?? own[0];
  const foe = fighters.find(
    ({ team, rank }) => team !== setup.team && (setup.mode === 'duel' || rank === 'boss'),
  );
  return (
    <header class="storm-panels">
      <div>
        <Panel key={lead.id} host={host} fighter={lead} source={sources?.[0]} side="near" />
        <ul class={`storm-team ${setup.team}`}>
          {own
            .filter((each) => each !== lead)
            .map((each) => (
              <li key={each.id} class={each.hp > 0 ? '' : 'spent'}>
                {each.kit.name}
                <HpBar host={host} fighter={each} />
              </li>
            ))}
        </ul>
      </div>
      {foe && <Panel key={foe.id} host={host} fighter={foe} source={sources?.[1]} side="far" />}
    </header>
  );
}
