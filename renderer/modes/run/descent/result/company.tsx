import './company.css';
import { findFighter } from '../../../../../game/run/content/fighters/roster';
import { findFoe } from '../../../../../game/run/descent/content/bestiary';
import { Portrait } from '../../screens/widgets';

/** With more, the medallions speak for themselves. */
const MOST_NAMED = 4;

interface CompanyProps {
  title: string;
  fighterIds: readonly string[];
}

/** Medallions, over their names. */
export function Company({ title, fighterIds }: CompanyProps) {
  const fighters = [...new Set(fighterIds)].flatMap(
    (id) => findFoe(id)?.fighter ?? findFighter(id) ?? [],
  );
  if (fighters.length === 0) return null;
  const names = fighters.map(({ name }) => name.replaceAll(' ', '\u00a0')).join(', ');
  return (
    <section class="result-company">
      <h3 class="eyebrow">{title}</h3>{' '}
      <div role="img" aria-label={names}>
        {fighters.map((fighter) => (
          <Portrait key={fighter.id} fighter={fighter} />
        ))}
      </div>
      {fighters.length <= MOST_NAMED && <p aria-hidden="true">{names}</p>}
    </section>
  );
}
