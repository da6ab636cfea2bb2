import './feeds.css';
import { RELICS, relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic } from '../../../../../game/run/descent/descent';
import { found, type Link, linksOf } from '../../../../../game/run/descent/progress/inventory';
import type { Family, Fuel } from '../../../../../game/run/descent/relic';
import { RelicIcon } from '../relics/relic-icon';
import { hueOf } from '../relics/relic-looks';
import { Feed } from './feed';

const MOST_SHOWN = 5;
/** With more links than this, there is room only for their names. */
const MOST_EXPLAINED = 2;
const WAYS = { feeds: 'Feeds', fedBy: 'Fed by' };

const REASONS: Record<Fuel, string> = {
  grazes: 'More grazes to count',
  perfects: 'Perfects come easier',
  resolve: 'More Resolve to draw on',
  scraps: 'More broken bullets to throw',
  shifts: 'Soul shifts come more often',
  wounds: 'More wounds to put to use',
  blows: 'Heavier blows to build on',
};

const CREEDS: Record<Family, string> = {
  nerve: 'Nerve relics pay you for flying close.',
  tempo: 'Tempo relics pay you for a Perfect.',
  scars: 'Scars make something of your wounds.',
  orbit: 'Orbit relics turn bullets into fodder.',
  shift: 'Shift relics turn a soul shift to your side.',
  curse: 'A curse is great power, at a price that you will feel.',
  keepsake: 'A keepsake is a foe’s own special, given for your mercy.',
};

/** Links to relics that are still to be found. */
function prospects(id: string, relics: readonly HeldRelic[]): Link[] {
  const unfound = RELICS.filter((relic) => !relics.some((held) => held.id === relic.id));
  return linksOf(
    id,
    unfound.map((relic) => found(relic.id)),
  );
}

interface FeedsProps {
  id: string;
  relics: readonly HeldRelic[];
  /** Relics that are not held make up this number. */
  fewest?: number;
}

/** The relics that an offered one would work with, or else what its family is for. */
export function Feeds({ id, relics, fewest = 0 }: FeedsProps) {
  const all = linksOf(id, relics);
  // The last place goes to a count of those that are left out.
  const owned = all.length > MOST_SHOWN ? all.slice(0, MOST_SHOWN - 1) : all;
  const untold = all.length - owned.length;
  const links = [...owned, ...prospects(id, relics)].slice(0, Math.max(fewest, owned.length));
  if (links.length === 0) return <p class="feeds creed">{CREEDS[relicById(id).family]}</p>;
  return (
    <ul class="feeds" data-brief={links.length > MOST_EXPLAINED}>
      {links.map(({ held, way, fuel }, at) => (
        <Feed
          key={`${id} ${held.id}`}
          way={at < owned.length ? WAYS[way] : 'Look out for'}
          name={relicById(held.id).name}
          reason={REASONS[fuel]}
          hue={hueOf(held.id)}
          isInward={way === 'fedBy'}
          isHeld={at < owned.length}
        >
          <RelicIcon id={held.id} />
        </Feed>
      ))}
      {untold > 0 && (
        <Feed way="And" name={`${untold} more`} reason="" hue={hueOf(id)} isInward={false}>
          <b>+{untold}</b>
        </Feed>
      )}
    </ul>
  );
}
