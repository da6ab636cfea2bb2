import type { Kit } from '../../../../game/storm/kit';

function meanDamage({ forms }: Kit): number {
  const damages = forms.flatMap(({ light, heavy, bow }) => [
    ...[...light, ...heavy].flatMap(({ blow }) => blow?.damage ?? []),
    ...(bow ? [bow.damage] : []),
  ]);
  return damages.reduce((sum, damage) => sum + damage, 0) / damages.length;
}

const TRAITS: Record<string, (kit: Kit) => number> = {
  Life: ({ hp }) => hp,
  Guard: ({ guard }) => guard,
  Power: meanDamage,
  Speed: ({ forms }) => Math.max(...forms.map(({ speed }) => speed)),
};

/** Each of a fighter's traits is shown as a share of the best in its line-up. */
export function FighterCard({ kit, roster }: { kit: Kit; roster: readonly Kit[] }) {
  return (
    <div class="storm-note storm-card panel">
      <p aria-live="polite">
        <strong>{kit.epithet}</strong>
        {kit.description}
      </p>
      <dl>
        {Object.entries(TRAITS).map(([name, measure]) => {
          const share = `${Math.round((100 * measure(kit)) / Math.max(...roster.map(measure)))}%`;
          return (
            <div key={name}>
              <dt>{name}</dt>
              <dd title={share} style={{ '--share': share }} />
            </div>
          );
        })}
      </dl>
    </div>
  );
}
