import { NAME_LIMIT_CHARACTERS, nameRefusal } from '../game/duel/progress/names';
import { Refused } from './errors/refused';

function tidy(name: string): string {
  return name.trim().replace(/\p{Zs}+/gu, ' ');
}

/** Two names are the same fighter's if they fold to the same text. */
export function foldName(name: string): string {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // There is no case folding in JavaScript. The round trip brings "ẞ", "ß" and "ss" together.
  return tidy(plain.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC'));
}

/** The name as it will be shown. Nothing in it is escaped: it is only ever text. */
export function acceptName(typed: string): string {
  const name = tidy(typed.normalize('NFC'));
  const refusal = nameRefusal(name);
  if (refusal) throw new Refused(400, refusal, { field: 'name' });
  return name;
}

/** "Asha 2" for "Asha", cut short if the number would not fit. */
export function numberName(name: string, number: number): string {
  const suffix = ` ${number}`;
  return tidy([...name].slice(0, NAME_LIMIT_CHARACTERS - suffix.length).join('') + suffix);
}
