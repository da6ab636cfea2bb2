import type { AssistName } from '../../../../game/core/assists';
import type { Best } from '../../../../game/run/progress/run-section';

const LABELS: Partial<Record<string, string>> = {
  speed: 'slowed',
  damage: 'less damage',
  timing: 'wider timing',
} satisfies Record<AssistName, string>;

/** What follows a record that was set with assists. */
export function assistMarks(assists: readonly string[] = []): string {
  return assists.length > 0
    ? ` (assisted: ${assists.map((name) => LABELS[name] ?? name).join(', ')})`
    : '';
}

export function describeBest(label: string, best: Best | undefined): string {
  return best ? `${label} ${best.value}${assistMarks(best.assists)}` : '';
}
