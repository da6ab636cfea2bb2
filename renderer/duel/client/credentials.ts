import type { Failure } from './ask';
import type { Credentials } from './session';

export const PASSWORD_HINT = 'From 8 to 128 characters, of any kind.';

/** Only what is plain without asking. The server has the rules, and names the field at fault. */
export function credentialsFault({ name, password }: Credentials): Failure | null {
  if (name.trim() === '')
    return { kind: 'refused', field: 'name', message: 'Enter your fighter’s name.' };
  if (password === '') return { kind: 'refused', field: 'password', message: 'Enter a password.' };
  return null;
}
