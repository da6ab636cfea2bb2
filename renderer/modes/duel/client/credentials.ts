import { tokenAnswer } from './answers';
import { type Answer, ask, type Failure, isPersonal, isUncertain, type Server } from './ask';

export const PASSWORD_HINT = 'From 8 to 128 characters, of any kind.';

export type Way = 'sign-up' | 'login' | 'recover';

export interface Credentials {
  readonly name: string;
  readonly password: string;
  /** For a new password on a hosted server. */
  readonly recoveryCode?: string;
}

/** Only what is plain without asking. The server has the rules, and names the field at fault. */
export function credentialsFault({ name, password, recoveryCode }: Credentials): Failure | null {
  const fault = (field: string, message: string): Failure => ({ kind: 'refused', field, message });
  if (name.trim() === '') return fault('name', 'Enter your fighter’s name.');
  if (recoveryCode?.trim() === '') return fault('recoveryCode', 'Enter your recovery code.');
  return password === '' ? fault('password', 'Enter a password.') : null;
}

/** Trades credentials for a token. */
export class Gate {
  private wasAnswerLost = false;

  constructor(private readonly server: Server) {}

  /** If an earlier try went through unseen, the name is taken or the code spent, and a login works. */
  async enter(way: Way, body: Credentials & { deviceKey?: string }): Promise<Answer<string>> {
    const answer = await this.ask(way, body);
    if ('value' in answer) this.wasAnswerLost = false;
    if ('value' in answer || way === 'login') return answer;
    this.wasAnswerLost ||= isUncertain(answer.failure);
    if (!this.wasAnswerLost || answer.failure.kind !== 'refused') return answer;
    const login = await this.enter('login', body);
    return 'value' in login ? login : answer;
  }

  private async ask(way: Way, body: object): Promise<Answer<string>> {
    const route = way === 'recover' && isPersonal(this.server) ? 'local/password' : way;
    const answer = await ask(this.server, { path: `/api/${route}`, body, schema: tokenAnswer });
    return 'value' in answer ? { value: answer.value.token } : answer;
  }
}
