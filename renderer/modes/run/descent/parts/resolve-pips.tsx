import './status.css';
import { GRAZES_PER_PIP, MAX_PIPS, pipsOf } from '../../../../../game/run/descent/rules/resolve';

/** `resolve` is in grazes, as the rules count it. */
export function ResolvePips({ resolve }: { resolve: number }) {
  return (
    <span class="resolve-pips" role="img" aria-label={`Resolve: ${pipsOf(resolve)} of ${MAX_PIPS}`}>
      <small>Resolve</small>
      {Array.from({ length: MAX_PIPS }, (_, pip) => {
        const level = Math.max(0, Math.min(1, resolve / GRAZES_PER_PIP - pip));
        return (
          <i key={pip} class="slant-bar" data-full={level === 1} style={{ '--level': level }} />
        );
      })}
    </span>
  );
}
