import './company.css';
import { findFighter } from '../../../../../game/run/content/fighters/roster';
import { Portrait } from '../../screens/widgets';

interface CompanyProps {
  title: string;
  fighterIds: readonly string[];
  /** A phone has no room for it. */
  isMinor?: boolean;
}

/** A row of medallions, over one line of names. */
export function Company({ title, fighterIds, isMinor = false }: CompanyProps) {
  const fighters = [...new Set(fighterIds)].flatMap((id) => findFighter(id) ?? []);
  if (fighters.length === 0) return null;
  return (
    <section class="result-company" data-minor={isMinor}>
      <h3 class="eyebrow">{title}</h3>{' '}
      <div aria-hidden="true">
        {fighters.map((fighter) => (
          <Portrait key={fighter.id} fighter={fighter} />
        ))}
      </div>
      <p>{fighters.map(({ name }) => name.replaceAll(' ', '\u00a0')).join(', ')}</p>
    </section>
  );
}
