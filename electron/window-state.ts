import * as z from 'zod';
import { clamp } from '../game/core/maths';
import type { Stored } from '../game/profile/shelf';

export const DEFAULT_SIZE = { width: 1280, height: 720 } as const;
export const MINIMUM_SIZE = { width: 640, height: 480 } as const;

const boundsSchema = z.object({ x: z.int32(), y: z.int32(), width: z.int32(), height: z.int32() });
const stateSchema = z.object({
  /** From when it was last neither maximised nor fullscreen. */
  bounds: boundsSchema.nullable().catch(null),
  maximised: z.boolean().catch(false),
  fullscreen: z.boolean().catch(false),
});

export type Bounds = z.infer<typeof boundsSchema>;
export type WindowState = z.infer<typeof stateSchema>;

export function parseWindowState(stored: Stored): WindowState {
  try {
    return stateSchema.parse(JSON.parse(stored.kind === 'text' ? stored.text : '{}'));
  } catch {
    return stateSchema.parse({});
  }
}

function overlap(a: Bounds, b: Bounds): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Puts `bounds` wholly on the display that holds most of it, or else on the first. */
export function fitOnScreen(bounds: Bounds, workAreas: readonly Bounds[]): Bounds {
  const area = workAreas.reduce((best, next) =>
    overlap(bounds, next) > overlap(bounds, best) ? next : best,
  );
  const width = clamp(bounds.width, MINIMUM_SIZE.width, area.width);
  const height = clamp(bounds.height, MINIMUM_SIZE.height, area.height);
  return {
    x: clamp(bounds.x, area.x, area.x + area.width - width),
    y: clamp(bounds.y, area.y, area.y + area.height - height),
    width,
    height,
  };
}
