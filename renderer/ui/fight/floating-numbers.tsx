import './floating-numbers.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { add, type V3 } from '../../../game/body/vector';
import { spread } from '../../engine/effects/scatter';
import type { ToonWorld } from '../../engine/world/toon-world';
import type { Emitter } from '../../platform/emitter';
import { useFrame } from '../hooks';

const LIFE_SECONDS = 0.8;
const RISE_METRES = 0.45;
const LIMIT = 12;

export interface FloatingText<Tone extends string> {
  readonly at: V3;
  readonly text: string;
  /** It becomes the element's class. */
  readonly tone: Tone;
}

interface FloatingNumbersProps<Tone extends string> {
  world: ToonWorld;
  floated: Emitter<FloatingText<Tone>>;
}

interface Floating {
  readonly element: HTMLElement;
  readonly at: V3;
  age: number;
}

/** Numbers that rise from where a blow landed. They move every frame, so Preact is left out of it. */
export function FloatingNumbers<Tone extends string>({
  world,
  floated,
}: FloatingNumbersProps<Tone>) {
  const layer = useRef<HTMLDivElement>(null);
  const floating = useRef<Floating[]>([]);
  useLayoutEffect(
    () =>
      floated.on(({ at, text, tone }) => {
        const element = Object.assign(document.createElement('b'), {
          className: tone,
          textContent: text,
        });
        layer.current?.append(element);
        floating.current.push({ element, at: add(at, [spread(0.25), 0.4, 0]), age: 0 });
        if (floating.current.length > LIMIT) floating.current.shift()?.element.remove();
      }),
    [floated],
  );
  useFrame('animate', ({ seconds }) => {
    for (const each of floating.current) {
      each.age += seconds;
      const life = Math.min(1, each.age / LIFE_SECONDS);
      const { x, y } = world.toScreen(add(each.at, [0, RISE_METRES * life * (2 - life), 0]));
      each.element.style.transform = `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${1 + 0.5 * (1 - life) ** 6})`;
      each.element.style.opacity = String(1 - life ** 4);
      if (life === 1) each.element.remove();
    }
    floating.current = floating.current.filter(({ age }) => age < LIFE_SECONDS);
  });
  return <div ref={layer} class="floating-numbers" aria-hidden="true" />;
}
