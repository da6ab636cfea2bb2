import { useRef } from 'preact/hooks';
import { FULL } from '../../../../game/duel/fight';
import { Meter } from '../../../ui/fight/meter';

/** The line, in a box of 100 by 100, from its root beside the clock to its tip. */
const BOW = { root: 88, crest: 20 } as const;
/** Energy is shorter and finer, and lies under the rising part of the line of life. */
const KINDS = { life: { crestShare: 0.62, girth: 1 }, energy: { crestShare: 1, girth: 0.6 } };
type Kind = keyof typeof KINDS;
/** Their thicknesses, from the back to the front. */
const STROKES = { wake: 18, haze: 52, halo: 36, line: 24, core: 6 } as const;
const SEGMENTS = 48;
/** How fast the line, and the wake that it leaves, close on the true value. */
const RATES_PER_SECOND = { line: 12, wake: 2.2 } as const;
/** A change smaller than this is not worth painting. */
const LEAST_CHANGE = 0.0005;

function heightAt(share: number, crestShare: number): number {
  const fromCrest = share / crestShare - 1;
  return BOW.crest + (BOW.root - BOW.crest) * fromCrest * fromCrest;
}

/** A stroke that swells from the root. The style sheet cuts it off at its level. */
function bow(kind: Kind, thickness: number): string {
  const { crestShare, girth } = KINDS[kind];
  const edge = (way: number) =>
    Array.from({ length: SEGMENTS + 1 }, (_, index) => {
      const along = index / SEGMENTS;
      const half = ((thickness * girth) / 2) * (0.15 + 0.85 * Math.sqrt(along));
      return `${along * 100} ${heightAt(along, crestShare) + half * way}`;
    });
  return `M${[...edge(-1), ...edge(1).reverse()].join(' ')}Z`;
}

interface GaugeProps {
  kind: Kind;
  label: string;
  /** Out of 100. */
  read(): number;
}

/** A bowed line of light, which ebbs and never jumps. */
export function Gauge({ kind, label, read }: GaugeProps) {
  const shown = useRef({ line: 0, wake: 0 });
  const paint = (element: HTMLElement, share: number, seconds: number) => {
    const now = shown.current;
    if (Math.abs(share - now.line) + Math.abs(share - now.wake) < LEAST_CHANGE) return;
    for (const part of ['line', 'wake'] as const)
      now[part] += (share - now[part]) * (1 - Math.exp(-RATES_PER_SECOND[part] * seconds));
    now.wake = Math.max(now.wake, now.line);
    const { style } = element;
    style.setProperty('--line-level', now.line.toFixed(4));
    style.setProperty('--wake-level', now.wake.toFixed(4));
    style.setProperty('--tip-height', heightAt(now.line, KINDS[kind].crestShare).toFixed(2));
  };
  return (
    <Meter class={`duel-gauge ${kind}`} label={label} read={() => read() / FULL} paint={paint}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="track" d={bow(kind, STROKES.line)} />
        {Object.entries(STROKES).map(([part, thickness]) => (
          <path key={part} class={`stroke ${part}`} d={bow(kind, thickness)} />
        ))}
      </svg>
      <span class="tip">
        <svg viewBox="-10 -20 20 40" aria-hidden="true">
          <path d="M-8 -19Q19 0 -8 19Q8 0 -8 -19" />
        </svg>
      </span>
    </Meter>
  );
}
