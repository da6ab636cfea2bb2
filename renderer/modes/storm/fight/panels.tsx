import { useRef } from 'preact/hooks';
import { toTicks } from '../../../../game/core/time';
import type { Fight, Fighter } from '../../../../game/storm/fight';
import { formOf } from '../../../../game/storm/rules/fighter';
import {
  GHOST_COOLDOWN_TICKS,
  GHOST_TICKS,
  isGhostReady,
} from '../../../../game/storm/rules/ghost';
import { ROUNDS_TO_WIN } from '../../../../game/storm/rulesets/one-on-one';
import type { Source } from '../../../engine/input/input';
import { useFrame } from '../../../ui/hooks';
import { useControlName } from './coach';

/** A bar that follows a number from 0 to 1, by transform alone. */
function Meter({
  label,
  kind,
  read,
  marks = 1,
}: {
  label: string;
  kind: string;
  read(): number;
  marks?: number;
}) {
  const bar = useRef<HTMLDivElement>(null);
  const shown = useRef('');
  useFrame('animate', () => {
    const level = read().toFixed(3);
    if (level === shown.current) return;
    shown.current = level;
    bar.current?.style.setProperty('--level', level);
    bar.current?.setAttribute('aria-valuenow', level);
  });
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot be styled with a trailing bar.
    <div
      ref={bar}
      class={`storm-meter ${kind}`}
      role="meter"
      aria-label={label}
      aria-valuemax={1}
      aria-valuenow={read()}
    >
      {Array.from({ length: marks - 1 }, (_, mark) => (
        <i key={mark} style={{ left: `${((mark + 1) / marks) * 100}%` }} />
      ))}
    </div>
  );
}

function Health({ fighter }: { fighter: Fighter }) {
  const marks = fighter.rank === 'boss' ? fighter.kit.forms.length : 1;
  return (
    <Meter
      kind="life"
      label={`${fighter.kit.name}’s health`}
      marks={marks}
      read={() => fighter.hp / fighter.maxHp}
    />
  );
}

/** It takes a copy of the fighter too, for a component that reads signals skips unchanged props. */
function Powers({ fighter, now, source }: { fighter: Fighter; now: Fighter; source?: Source }) {
  const nameOf = useControlName(source);
  const { ability } = formOf(now);
  const ghostLevel = () =>
    fighter.ghost > 0
      ? fighter.ghost / GHOST_TICKS
      : 1 - fighter.ghostCooldown / GHOST_COOLDOWN_TICKS;
  const isPerson = fighter.seat !== null;
  return (
    <div class="storm-powers">
      {isPerson && (
        <div class={fighter.cooldown > 0 ? 'spent' : ''}>
          <kbd>{nameOf('ability')}</kbd> {ability.technique.name}
          <Meter
            kind="power"
            label="Ability"
            read={() => 1 - fighter.cooldown / toTicks(ability.cooldownSeconds)}
          />
        </div>
      )}
      {fighter.kit.finishers && (
        <div class={fighter.ghost > 0 ? 'active' : isGhostReady(fighter) ? '' : 'spent'}>
          {isPerson && <kbd>{`${nameOf('block')}+${nameOf('ability')}`}</kbd>} Ghost Mode
          <Meter kind="power" label="Ghost Mode" read={ghostLevel} />
        </div>
      )}
    </div>
  );
}

function Panel({
  fight,
  fighter,
  source,
  side,
}: {
  fight: Fight;
  fighter: Fighter;
  source?: Source;
  side: string;
}) {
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
      <Health fighter={fighter} />
      <Meter kind="guard" label={`${kit.name}’s guard`} read={() => fighter.guard / kit.guard} />
      <Powers fighter={fighter} now={{ ...fighter }} source={source} />
    </section>
  );
}

/** The player and their team on the left, and a rival or a boss on the right. */
export function Panels({ fight, sources }: { fight: Fight; sources?: readonly Source[] }) {
  const { fighters, setup } = fight;
  const own = fighters.filter(({ team }) => team === setup.team);
  const lead = own.find(({ seat }) => seat !== null) ?? own[0];
  const foe = fighters.find(
    ({ team, rank }) => team !== setup.team && (setup.mode === 'duel' || rank === 'boss'),
  );
  return (
    <header class="storm-panels">
      <div>
        <Panel key={lead.id} fight={fight} fighter={lead} source={sources?.[0]} side="near" />
        <ul class={`storm-team ${setup.team}`}>
          {own
            .filter((each) => each !== lead)
            .map((each) => (
              <li key={each.id} class={each.hp > 0 ? '' : 'spent'}>
                {each.kit.name}
                <Health fighter={each} />
              </li>
            ))}
        </ul>
      </div>
      {foe && <Panel key={foe.id} fight={fight} fighter={foe} source={sources?.[1]} side="far" />}
    </header>
  );
}
