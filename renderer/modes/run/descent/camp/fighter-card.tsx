import { artOf } from '../../../../../game/run/descent/content/arts';
import { maxHpOf } from '../../../../../game/run/descent/progress/travel';
import { describeSpecial, type Fighter } from '../../../../../game/run/fighter';
import { StatList } from '../../screens/widgets';

/** A fighter as it descends: with no upgrades, and with its Art. */
export function FighterCard({ fighter }: { fighter: Fighter }) {
  const { name, tagline, stats, special, accent } = fighter;
  const art = artOf(fighter);
  return (
    <section id="camp-card" class="camp-card" style={{ '--accent': accent }}>
      <h3>{name}</h3>
      <p class="tagline">{tagline}</p>
      <StatList stats={{ ...stats, hp: maxHpOf(fighter) }} />
      <p>
        <small>Special</small> <b>{special.name}</b> <span>{describeSpecial(special, 0)}</span>
      </p>
      <p>
        <small>Art</small> <b>{art.name}</b> <span>{art.twist}</span>
      </p>
    </section>
  );
}
