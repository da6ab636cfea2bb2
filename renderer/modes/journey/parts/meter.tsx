interface MeterProps {
  kind: 'hp' | 'ki' | 'xp';
  value: number;
  most: number;
}

/** A bar that ebbs, with a paler one behind it that shows what has just been lost. */
export function Meter({ kind, value, most }: MeterProps) {
  return <span class={`j-meter ${kind}`} style={{ '--share': value / most }} />;
}
