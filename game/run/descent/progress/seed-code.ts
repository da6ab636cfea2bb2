// A run's recipe, as twelve letters that can be read out or pasted. A stray wave makes it thirteen.

import { hashData } from '../../../core/hash';
import { MAX_DEPTH } from '../act';
import { LOCKED_RELICS } from '../content/relics/locked';
import { STRAYS } from '../content/strays/catalogue';
import type { Recipe } from '../descent';

/** Crockford's base 32, which has no letter that passes for a digit. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BITS = { letter: 5, seed: 32, depth: 3, locks: 14, stray: 5, check: 11 } as const;
/** Three groups of four, or a last of five, however they were parted and whatever is round them. */
const CODE = /\b(?=([0-9A-Z]{4})[- ]?([0-9A-Z]{4})[- ]?([0-9A-Z]{4,5})\b)/g;
/** Three dashed groups of about four. The digit tells them from three short words. */
const NEARLY_CODE = /\b(?=[A-Z-]{0,13}\d)[0-9A-Z]{3,5}-[0-9A-Z]{3,5}-[0-9A-Z]{3,6}\b/;
export const SEED_TEXT_LIMIT = 1000;

const binary = (value: number, bits: number) => value.toString(2).padStart(bits, '0');

function checkOf(bits: string): string {
  return binary(hashData(bits), BITS.seed).slice(-BITS.check);
}

export function codeOf({ seed, depth, lockedRelics, strayId }: Recipe): string {
  const locks = LOCKED_RELICS.map(({ id }) => Number(lockedRelics.includes(id))).join('');
  const place = STRAYS.findIndex(({ id }) => id === strayId);
  const stray = place < 0 ? '' : binary(place, BITS.stray);
  const bits = binary(seed, BITS.seed) + binary(depth, BITS.depth) + locks + stray;
  return (bits + checkOf(bits))
    .replace(/.{5}/g, (letter) => ALPHABET[Number.parseInt(letter, 2)])
    .replace(/(.{4})(?=.{4})/g, '$1-');
}

function decode(letters: string): Recipe | null {
  const plain = letters.replace(/O/g, '0').replace(/[IL]/g, '1');
  const all = plain.replace(/./g, (letter) => binary(ALPHABET.indexOf(letter), BITS.letter));
  const bits = all.slice(0, -BITS.check);
  const depth = Number.parseInt(bits.slice(BITS.seed, BITS.seed + BITS.depth), 2);
  if (all !== bits + checkOf(bits) || depth > MAX_DEPTH) return null;
  const locks = bits.slice(BITS.seed + BITS.depth);
  const place = locks.slice(BITS.locks);
  const stray = place ? STRAYS.at(Number.parseInt(place, 2)) : undefined;
  if (place && !stray) return null;
  return {
    seed: Number.parseInt(bits.slice(0, BITS.seed), 2),
    depth,
    lockedRelics: LOCKED_RELICS.filter((_, index) => locks[index] === '1').map(({ id }) => id),
    strayId: stray?.id,
  };
}

/** `mistyped`: it has the shape of a code, but is none. */
export type SeedFault = 'empty' | 'tooLong' | 'mistyped';

/** A code brings its own Depth, pool and stray. Any other words are a seed at `depth`, with every relic. */
export function readSeed(text: string, depth: number): Recipe | SeedFault {
  if (text.length > SEED_TEXT_LIMIT) return 'tooLong';
  const words = text.normalize('NFKC').trim().replace(/\s+/g, ' ').toUpperCase();
  if (words === '') return 'empty';
  // A chat may have changed its dashes, or put it in _italics_.
  const plain = words.replace(/ ?\p{Pd} ?/gu, '-').replaceAll('_', ' ');
  const [recipe] = [...plain.matchAll(CODE)].flatMap(
    (match) => decode(match.slice(1).join('')) ?? [],
  );
  if (recipe) return recipe;
  return NEARLY_CODE.test(plain) ? 'mistyped' : { seed: hashData(words), depth, lockedRelics: [] };
}

/** The same for every player, on a date that is written as in "2030-01-31". */
export function dailyRecipe(date: string): Recipe {
  return { seed: hashData(['descent', date]), depth: 0, lockedRelics: [] };
}
