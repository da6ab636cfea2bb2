import { LEVEL_LIMIT } from '../../../../game/duel/item';

/** Of each notch's share of the arc, what is left dark between it and the next. */
const GAP_SHARE = 0.2;

interface NotchesProps {
  level: number;
  radius: number;
  /** In degrees, clockwise from the top. The first level is at `from`. */
  from: number;
  to: number;
}

export function pointAt(radius: number, degrees: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
}

/** An arc round an SVG's origin, cut into one notch a level, with the levels reached lit. */
export function Notches({ level, radius, from, to }: NotchesProps) {
  const at = (notches: number) => pointAt(radius, from + ((to - from) * notches) / LEVEL_LIMIT);
  const turn = `A${radius} ${radius} 0 0 ${Number(to > from)}`;
  return (
    <g class="duel-notches">
      {Array.from({ length: LEVEL_LIMIT }, (_, notch) => (
        <path
          key={notch}
          class={notch < level ? 'lit' : undefined}
          d={`M${at(notch + GAP_SHARE / 2)}${turn} ${at(notch + 1 - GAP_SHARE / 2)}`}
        />
      ))}
    </g>
  );
}
