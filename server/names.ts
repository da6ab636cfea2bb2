import { Refused } from './refused';

const NAME_LIMIT_CHARACTERS = 32;

/** Controls, and all that is invisible but the joiners that some scripts and emoji are spelt with. */
const HIDDEN =
  /(?![\u200c\u200d]|\ufe0f)[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** More accents than any script stacks, which would spill over the text around the name. */
const PILED_MARKS = /\p{M}{5}/u;

function tidy(name: string): string {
  return name.trim().replace(/\p{Zs}+/gu, ' ');
}

/** Two names are the same fighter's if they fold to the same text. */
export function foldName(name: string): string {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // There is no case folding in JavaScript. The round trip brings "ẞ", "ß" and "ss" together.
  return tidy(plain.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC'));
}

function faultOf(name: string): string | null {
  if (HIDDEN.test(name)) return 'A name cannot hold control or invisible characters.';
  if (!VISIBLE.test(name)) return 'Enter a name.';
  if ([...name].length > NAME_LIMIT_CHARACTERS)
    return `A name has at most ${NAME_LIMIT_CHARACTERS} characters.`;
  return PILED_MARKS.test(name) ? 'That name has too many accents on one letter.' : null;
}

/** The name as it will be shown. Nothing in it is escaped: it is only ever text. */
export function acceptName(typed: string): string {
  const name = tidy(typed.normalize('NFC'));
  const fault = faultOf(name);
  if (fault) throw new Refused(400, fault, { field: 'name' });
  return name;
}
