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
const SEGMENTS = 24;
/** Paths are written in whole parts of a unit, which is several times quicker. */
const PRECISION = 100;
/** How fast the line, and the wake that it leaves, close on the true value. */
const RATES_PER_SECOND = { line: 12, wake: 2.2 } as const;
/** A change smaller than this is not worth painting. */
const LEAST_CHANGE = 0.0005;

function heightAt(share: number, crestShare: number): number {
  const fromCrest = share / crestShare - 1;
  return BOW.crest + (BOW.root - BOW.crest) * fromCrest * fromCrest;
}

/** A stroke that swells from the root, as far as `share` of the whole. */
function bow(kind: Kind, share: number, thickness: number): string {
  const { crestShare, girth } = KINDS[kind];
  let [upper, lower] = ['', ''];
  for (let index = 0; index <= SEGMENTS; index++) {
    const along = (share * index) / SEGMENTS;
    const half = ((thickness * girth) / 2) * (0.15 + 0.85 * Math.sqrt(along));
    const x = Math.round(along * 100 * PRECISION);
    const y = heightAt(along, crestShare);
    upper += ` ${x} ${Math.round((y - half) * PRECISION)}`;
    lower = ` ${x} ${Math.round((y + half) * PRECISION)}${lower}`;
  }
  return `M${upper}${lower}Z`;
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
    const isLineStill = Math.abs(share - now.line) < LEAST_CHANGE / 2;
    for (const part of ['line', 'wake'] as const)
      now[part] += (share - now[part]) * (1 - Math.exp(-RATES_PER_SECOND[part] * seconds));
    now.wake = Math.max(now.wake, now.line);
    for (const [part, thickness] of Object.entries(isLineStill ? { wake: STROKES.wake } : STROKES))
      element
        .querySelector(`.${part}`)
        ?.setAttribute('d', bow(kind, part === 'wake' ? now.wake : now.line, thickness));
    element.style.setProperty(
      '--tip',
      `${now.line * 100}% ${heightAt(now.line, KINDS[kind].crestShare)}%`,
    );
  };
  return (
    <Meter class={`duel-gauge ${kind}`} label={label} read={() => read() / FULL} paint={paint}>
      <svg
        viewBox={`0 0 ${100 * PRECISION} ${100 * PRECISION}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path class="track" d={bow(kind, 1, STROKES.line)} />
        {Object.keys(STROKES).map((part) => (
          <path key={part} class={part} />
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
