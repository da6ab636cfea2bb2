import './sprite.css';
import type { ComponentChildren, CSSProperties } from 'preact';
import { type Box, SPRITE_BOXES, type SpriteName } from './sprite-boxes';

const PICTURES = import.meta.glob<string>('../baked/{map,camp,result}/*.webp', {
  eager: true,
  import: 'default',
});

export function spritePicture(name: SpriteName): string {
  return PICTURES[`../baked/${name}.webp`];
}

const units = (count: number) => `calc(${count} * var(--u))`;

function styleOf([left, top, width, height]: Box): CSSProperties {
  return { left: units(left), top: units(top), width: units(width), height: units(height) };
}

interface Placing {
  x?: number;
  y?: number;
  class?: string;
  /** In seconds. It keeps neighbours' animations out of step. */
  lag?: number;
}

/** A baked picture with its origin at a point. Lengths are in `--u`, which an ancestor sets. */
export function Sprite({
  name,
  x = 0,
  y = 0,
  scale = 1,
  class: className = '',
  lag,
}: Placing & { name: SpriteName; scale?: number }) {
  const [left, top, width, height] = SPRITE_BOXES[name].map((length) => length * scale);
  const style = {
    ...styleOf([x + left, y + top, width, height]),
    transformOrigin: `${units(-left)} ${units(-top)}`,
    '--lag': lag && `${-lag}s`,
  };
  return <img class={`sprite ${className}`} src={spritePicture(name)} alt="" style={style} />;
}

/** A square that stands on a point, for a figure. */
export function Stand({
  x = 0,
  y = 0,
  size,
  class: className = '',
  lag,
  children,
}: Placing & { size: number; children: ComponentChildren }) {
  const style = { ...styleOf([x - size / 2, y - size, size, size]), '--lag': lag && `${-lag}s` };
  return (
    <span class={`sprite ${className}`} style={style}>
      {children}
    </span>
  );
}

/** Specks of light that rise through a box. */
export function Motes({ box, count, colour }: { box: Box; count: number; colour: string }) {
  return (
    <span class="sprite motes" style={{ ...styleOf(box), color: colour }}>
      {Array.from({ length: count }, (_, i) => (
        <i key={i} style={{ '--across': (i * 0.618) % 1, '--down': (i * 0.377) % 1 }} />
      ))}
    </span>
  );
}
