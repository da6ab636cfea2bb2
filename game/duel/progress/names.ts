export const NAME_LIMIT_CHARACTERS = 32;

/** Controls, and all that is invisible but the joiners that some scripts and emoji are spelt with. */
const HIDDEN =
  /(?![\u200c\u200d]|\ufe0f)[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** More accents than any script stacks, which would spill over the text around the name. */
const PILED_MARKS = /\p{M}{5}/u;

/** Why a fighter cannot have this name, or null if they can. */
export function nameRefusal(name: string): string | null {
  if (HIDDEN.test(name)) return 'A name cannot hold control or invisible characters.';
  if (!VISIBLE.test(name)) return 'Enter a name.';
  if ([...name].length > NAME_LIMIT_CHARACTERS)
    return `A name has at most ${NAME_LIMIT_CHARACTERS} characters.`;
  return PILED_MARKS.test(name) ? 'That name has too many accents on one letter.' : null;
}
