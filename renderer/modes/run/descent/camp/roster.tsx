import { ROSTER } from '../../../../../game/run/content/fighters/roster';
import type { Fighter } from '../../../../../game/run/fighter';
import { useSecondTap } from '../../../../ui/use-second-tap';
import { Portrait } from '../../screens/widgets';

interface RosterProps {
  unlocked: readonly Fighter[];
  chosen: Fighter;
  onChoose(fighterId: string): void;
  onBegin(fighterId: string): void;
}

export function Roster({ unlocked, chosen, onChoose, onBegin }: RosterProps) {
  const secondTap = useSecondTap();
  const [next] = ROSTER.filter((fighter) => !unlocked.includes(fighter)).sort(
    (a, b) => a.unlockLevel - b.unlockLevel,
  );
  return (
    <nav class="camp-roster" aria-label="Fighters" data-others={`+${unlocked.length - 1}`}>
      {unlocked.map((fighter) => (
        <button
          key={fighter.id}
          type="button"
          aria-label={fighter.name}
          aria-describedby="camp-card"
          aria-current={fighter === chosen && 'page'}
          data-initial={fighter === chosen}
          onFocus={() => onChoose(fighter.id)}
          {...secondTap(() => onBegin(fighter.id))}
        >
          <Portrait fighter={fighter} />
        </button>
      ))}
      {next && (
        <span class="locked">
          <Portrait fighter={next} />
          <small>{`LV ${next.unlockLevel}`}</small>
        </span>
      )}
    </nav>
  );
}
