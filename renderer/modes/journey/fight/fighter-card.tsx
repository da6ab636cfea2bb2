import { faCircleInfo } from '@fortawesome/free-solid-svg-icons/faCircleInfo';
import { faFireFlameCurved } from '@fortawesome/free-solid-svg-icons/faFireFlameCurved';
import { faHourglassHalf } from '@fortawesome/free-solid-svg-icons/faHourglassHalf';
import { faRobot } from '@fortawesome/free-solid-svg-icons/faRobot';
import type { Fight, Fighter, Held, Intent } from '../../../../game/journey/fight';
import { defenderOf } from '../../../../game/journey/rules/blows';
import { foresee } from '../../../../game/journey/rules/foresee';
import { effectsOf, isHarmful, isHelpless } from '../../../../game/journey/rules/holding';
import { isStanding } from '../../../../game/journey/rules/vitals';
import { Icon } from '../../../ui/icon';
import { useSecondTap } from '../../../ui/use-second-tap';
import { iconOf, statusIcon } from '../parts/icons';
import { Meter } from '../parts/meter';

/** Whom it will hit, for about how much, and what else it does. */
function describeIntent(fight: Fight, foe: Fighter, { technique, targetId }: Intent): string {
  const aimedAt = fight.fighters[targetId];
  const single = technique.reach === 'enemy' ? defenderOf(fight, aimedAt) : aimedAt;
  const damage = Math.max(0, ...foresee(fight, foe, technique, aimedAt).values());
  const whom =
    { self: 'self', enemies: 'all', friends: 'its side' }[technique.reach as string] ?? single.name;
  const effects = [
    technique.blow && damage,
    technique.heals && (technique.reach === 'fallen' ? 'revives' : 'heals'),
    technique.shiftsKi && `${technique.shiftsKi} ki`,
    ...(technique.gives ?? []).map(([{ name }]) => name.toLowerCase()),
  ];
  return `${whom}: ${effects.filter((each) => each !== undefined).join(', ')}`;
}

/** All that bends the rules for a fighter, in full. */
export function describeFighter(fighter: Fighter): string {
  const effects = effectsOf(fighter).map(({ name, text }) => `${name}: ${text}`);
  return (
    [
      ...(fighter.side === 'foes' && !fighter.character.traits ? [fighter.character.about] : []),
      ...effects,
    ].join(' ') || fighter.character.about
  );
}

function Chip({ fighter, held: { status, turns, stacks } }: { fighter: Fighter; held: Held }) {
  const count = turns === Infinity ? stacks > 1 && stacks : !status.isStance && turns;
  return (
    <span class={isHarmful(status) ? 'j-chip harmful' : 'j-chip'}>
      <Icon of={statusIcon(status)} /> {status.name} {status.tally?.(stacks, fighter) ?? count}
    </span>
  );
}

function IntentLine({ fight, fighter }: { fight: Fight; fighter: Fighter }) {
  const { intent } = fighter;
  const omen =
    isStanding(fighter) &&
    effectsOf(fighter)
      .map((each) => each.foretells?.(fighter))
      .find(Boolean);
  if (omen) return <span class="j-intent dire">{omen}</span>;
  if (!intent || isHelpless(fighter))
    return <span class="j-intent idle">{isStanding(fighter) ? 'Loses its turn' : 'Down'}</span>;
  const { technique, wait } = intent;
  return (
    <span class={technique.windUp && wait === 0 ? 'j-intent dire' : 'j-intent'}>
      <span>
        <Icon of={wait > 0 ? faHourglassHalf : iconOf(technique)} /> {wait > 0 && 'Winding up '}
        {technique.name}
      </span>{' '}
      <b>▸ {describeIntent(fight, fighter, intent)}</b>
    </span>
  );
}

interface FighterCardProps {
  fight: Fight;
  fighter: Fighter;
  hasTurn: boolean;
  isAuto: boolean;
  /**
   * Outside the choosing of a target, any card can be looked at. A recipient can be pointed at, while
   * the keys stay in the list that is open.
   */
  role: 'idle' | 'target' | 'first target' | 'recipient' | 'bystander';
  /** What the blow that is being aimed would do here. */
  forecast: string | null;
  onFocus(): void;
  onClick(): void;
}

export function FighterCard(props: FighterCardProps) {
  const { fight, fighter, hasTurn, isAuto, role, forecast, onFocus, onClick } = props;
  const onSecondTap = useSecondTap();
  const { name, hp, ki, stats, side, form, held, character } = fighter;
  const classes = [
    'j-card',
    side,
    hasTurn && 'turn',
    !isStanding(fighter) && 'down',
    character.isBoss && 'boss',
    (role.endsWith('target') || role === 'recipient') && 'target',
  ];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(' ')}
      tabIndex={role === 'bystander' || role === 'recipient' ? -1 : undefined}
      data-initial={role === 'first target'}
      onFocus={onFocus}
      {...(role === 'idle' ? onSecondTap(onClick) : { onClick })}
    >
      <span class="j-card-head">
        <strong>{name}</strong>{' '}
        <span>{side === 'party' && hp === 0 ? 'Down' : `${hp}/${stats.hp}`}</span>
      </span>
      <Meter kind="hp" value={hp} most={stats.hp} />
      {side === 'party' ? (
        <span class="j-ki">
          <Meter kind="ki" value={ki} most={stats.ki} /> {ki} ki
        </span>
      ) : (
        <IntentLine fight={fight} fighter={fighter} />
      )}
      <span class="j-chips">
        {forecast && <span class="j-chip form">{forecast}</span>}
        {isAuto && (
          <span class="j-chip trait">
            <Icon of={faRobot} /> Auto
          </span>
        )}
        {form && (
          <span class="j-chip form">
            <Icon of={faFireFlameCurved} /> {form.name}
          </span>
        )}
        {isStanding(fighter) &&
          character.traits?.map((trait) => (
            <span key={trait.id} class="j-chip trait">
              <Icon of={faCircleInfo} /> {trait.name}
            </span>
          ))}
        {held.map((each) => (
          <Chip key={each.status.id} fighter={fighter} held={each} />
        ))}
      </span>
    </button>
  );
}
