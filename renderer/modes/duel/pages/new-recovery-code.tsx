import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/dialog';
import { TextField } from '../../../ui/text-field';
import type { Session } from '../client/session';
import { useRequest } from '../client/use-request';
import { Glyph } from '../parts/glyph';

function PasswordQuestion({ session, onClose }: { session: Session; onClose(): void }) {
  const [password, setPassword] = useState('');
  const { failure, send } = useRequest();
  const replace = () =>
    send(async () => {
      const fault = await session.replaceRecoveryCode(password);
      if (!fault) onClose();
      return fault;
    });
  const onSubmit = (event: Event) => {
    event.preventDefault();
    void replace();
  };
  return (
    <Dialog
      title="Replace your recovery code?"
      choices={[
        { label: 'Cancel', run: onClose },
        { label: 'Replace', run: replace },
      ]}
    >
      <form noValidate onSubmit={onSubmit}>
        <TextField
          name="password"
          label="Password"
          hint="The old code will stop working."
          error={failure?.message}
          value={password}
          autoComplete="current-password"
          isSecret
          onInput={setPassword}
        />
      </form>
    </Dialog>
  );
}

/** For a player on a hosted server who has lost their code, and still knows their password. */
export function NewRecoveryCode({ session }: { session: Session }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="duel-link" onClick={() => setAsking(true)}>
        <Glyph name="lock" /> New recovery code
      </button>
      {isAsking && <PasswordQuestion session={session} onClose={() => setAsking(false)} />}
    </>
  );
}
