import { readFileSync } from 'node:fs';
import { freshSave, grantEarned } from '../../game/profile/save';
import { RUN_SECTION } from '../../game/run/progress/run-section';

export const SECTIONS = [RUN_SECTION];

export function saveWith(profile = {}, more = {}) {
  const fresh = freshSave(SECTIONS);
  return grantEarned({ ...fresh, profile: { ...fresh.profile, ...profile }, ...more }, SECTIONS);
}

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
}

const reversed = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

/** The bytes that text editors might save for the same JSON. */
export function editedCopies(text) {
  const utf16 = (source) => Buffer.from(source, 'utf16le');
  return {
    'a UTF-8 BOM': Buffer.from(`\ufeff${text}`),
    'UTF-16 LE': utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
    'UTF-16 BE': utf16(`\ufeff${text}`).swap16(),
    'UTF-16 with no BOM': utf16(text),
    CRLF: Buffer.from(text.replaceAll('\n', '\r\n')),
    tabs: Buffer.from(JSON.stringify(JSON.parse(text), null, '\t')),
    'reordered fields': Buffer.from(JSON.stringify(JSON.parse(text), reversed)),
  };
}
