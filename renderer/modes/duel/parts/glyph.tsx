import './parts.css';
import type { Item } from '../../../../game/duel/item';
import { SIGN_PATHS, WEAPON_PATHS } from './glyph-paths';

export type GlyphName = keyof typeof SIGN_PATHS | keyof typeof WEAPON_PATHS;

const PATHS = { ...SIGN_PATHS, ...WEAPON_PATHS };

export function Glyph({ name }: { name: GlyphName }) {
  return (
    <svg class="duel-glyph" viewBox="0 0 48 48" aria-hidden="true">
      <path d={PATHS[name]} transform={name in WEAPON_PATHS ? 'rotate(45 24 24)' : undefined} />
    </svg>
  );
}

export function glyphOf(item: Item): GlyphName {
  if (item.kind === 'weapon') return item.class.id;
  if (item.kind !== 'ranged') return item.kind;
  const { look } = item.missile;
  return look === 'ring' || look === 'javelin' ? look : 'dart';
}

/** Lying on its back, and as wide as its box: the divider, and the marker of a tab. */
export function Crescent() {
  return (
    <svg class="duel-crescent" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 0Q50 19 100 0Q50 11 0 0" />
    </svg>
  );
}
