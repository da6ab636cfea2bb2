import { useLayoutEffect, useRef } from 'preact/hooks';
import { ROSTER } from '../../../../game/run/content/fighters/roster';
import { describeSpecial, type Fighter, type Stats } from '../../../../game/run/fighter';
import { type Ranks, upgradedStats } from '../../../../game/run/rules/upgrades';
import type { FighterInfo } from '../../../../game/run/simulation/render-state';
import { PORTRAIT_PIXELS, paintPortrait } from '../art/portrait';

const STAT_NAMES = ['hp', 'atk', 'def', 'spd'] as const;
/** The roster's best leaves a meter this full, so that upgrades have room to show. */
const BEST_FILL = 0.8;

export function Portrait({
  fighter,
  accent = fighter.accent,
}: {
  fighter: FighterInfo;
  accent?: string;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d', { willReadFrequently: true });
    context?.clearRect(0, 0, PORTRAIT_PIXELS, PORTRAIT_PIXELS);
    context?.drawImage(paintPortrait(fighter.id, accent), 0, 0);
  }, [fighter, accent]);
  return (
    <canvas
      ref={canvas}
      class="portrait"
      width={PORTRAIT_PIXELS}
      height={PORTRAIT_PIXELS}
      style={{ '--accent': accent }}
    />
  );
}

export function StatList({ stats, withHp = true }: { stats: Stats; withHp?: boolean }) {
  return (
    <span class="stats">
      {STAT_NAMES.slice(withHp ? 0 : 1).map((name) => (
        <span key={name}>
          <small>{name.toUpperCase()}</small> <b>{stats[name]}</b>{' '}
        </span>
      ))}
    </span>
  );
}

function Meter({ name, base, value }: { name: keyof Stats; base: number; value: number }) {
  const full = Math.max(...ROSTER.map(({ stats }) => stats[name])) / BEST_FILL;
  return (
    <p class="meter" style={{ '--base': base / full, '--value': value / full }}>
      <small>{name.toUpperCase()}</small> <b>{value}</b>
    </p>
  );
}

/** A fighter's name, special and stats. What upgrades have added shows in gold. */
export function FighterSheet({ fighter, ranks }: { fighter: Fighter; ranks: Ranks }) {
  const stats = upgradedStats(fighter.stats, ranks);
  return (
    <div class="sheet panel" style={{ '--accent': fighter.accent }}>
      <div>
        <h3>{fighter.name}</h3>
        <p class="tagline">{fighter.tagline}</p>
      </div>
      <div class="meters">
        {STAT_NAMES.map((name) => (
          <Meter key={name} name={name} base={fighter.stats[name]} value={stats[name]} />
        ))}
      </div>
      <p class="special">
        <b>{fighter.special.name}</b> {describeSpecial(fighter.special, ranks.special)}
      </p>
    </div>
  );
}
