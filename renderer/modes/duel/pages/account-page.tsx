import './account.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { focus } from '../../../ui/focus';
import { SwitchRow } from '../../../ui/rows';
import { TextField } from '../../../ui/text-field';
import { namesAnswer } from '../client/answers';
import { ask, isPersonal, type Server } from '../client/ask';
import { type Credentials, credentialsFault, PASSWORD_HINT, type Way } from '../client/credentials';
import { useRequest } from '../client/use-request';
import { Alert } from '../parts/alert';
import { Crescent, Glyph } from '../parts/glyph';
import { Showcase } from '../scene/showcase';
import { POSTER_FIGHTERS } from '../wardrobe/posters';
import type { PageName, PageProps } from './page';

const WAYS = {
  'sign-up': {
    eyebrow: 'Take a name',
    title: 'Sign Up',
    text: 'This creates a fighter that you can resume later, with everything they have won.',
    submit: 'Create fighter',
    waiting: 'Creating…',
    other: { page: 'login', question: 'Have a fighter?', answer: 'Log in instead' },
    arena: 'stair',
    side: 'foe',
  },
  login: {
    eyebrow: 'Take up your blade',
    title: 'Login',
    text: 'This resumes your fighter, with their gear, upgrades and history.',
    submit: 'Resume fighter',
    waiting: 'Resuming…',
    other: { page: 'sign-up', question: 'New here?', answer: 'Sign up instead' },
    arena: 'orrery',
    side: 'player',
  },
  recover: {
    eyebrow: 'Find your way back',
    title: 'Recover',
    text: 'This sets a new password, and keeps all else.',
    submit: 'Set password',
    waiting: 'Setting…',
    other: { page: 'login', question: 'Remember it?', answer: 'Log in instead' },
    arena: 'orrery',
    side: 'player',
  },
} as const;

interface AccountProps extends PageProps {
  way: Way;
  /** Where success leads. */
  next: PageName;
}

/** Whose names these are: the desktop's own fighters, for one who is locked out, or another server's. */
function useNameHint(server: Server, way: Way): string | undefined {
  const [names, setNames] = useState<readonly string[]>([]);
  useLayoutEffect(() => {
    if (way !== 'recover' || !isPersonal(server)) return;
    ask(server, { path: '/api/local/fighters', schema: namesAnswer }).then(
      (answer) => 'value' in answer && setNames(answer.value.names),
    );
  }, [server, way]);
  if (server.address) return `On ${server.address}`;
  return names.length > 0 ? `On this machine: ${names.join(', ')}` : undefined;
}

function AccountForm({ session, go, way, next }: AccountProps) {
  const form = useRef<HTMLFormElement>(null);
  const needsCode = way === 'recover' && !isPersonal(session.server);
  const [typed, setTyped] = useState<Credentials>({
    name: '',
    password: '',
    ...(needsCode && { recoveryCode: '' }),
  });
  const nameHint = useNameHint(session.server, way);
  const [stays, setStays] = useState(false);
  const { isBusy, failure, send, forget } = useRequest();
  const { submit, waiting, other } = WAYS[way];
  const faulty = failure?.field && failure.field in typed ? failure.field : null;
  useLayoutEffect(() => focus(form.current?.querySelector('[aria-invalid="true"]')), [failure]);

  const signIn = async () => {
    const fault = credentialsFault(typed) ?? (await session.signIn(way, typed, stays));
    if (!fault) go(next);
    return fault;
  };
  const field = (name: keyof Credentials) => ({
    name,
    value: typed[name] ?? '',
    error: faulty === name ? failure?.message : undefined,
    onInput(value: string) {
      setTyped((before) => ({ ...before, [name]: value }));
      if (faulty === name) forget();
    },
  });
  const onSubmit = (event: Event) => {
    event.preventDefault();
    void send(signIn);
  };
  return (
    <form ref={form} class="duel-panel" noValidate onSubmit={onSubmit}>
      <TextField
        {...field('name')}
        label="Name"
        hint={nameHint}
        autoComplete="username"
        isInitial
      />
      {needsCode && <TextField {...field('recoveryCode')} label="Recovery code" />}
      <TextField
        {...field('password')}
        label={way === 'recover' ? 'New password' : 'Password'}
        hint={way === 'login' ? undefined : PASSWORD_HINT}
        autoComplete={way === 'login' ? 'current-password' : 'new-password'}
        isSecret
      />
      {way === 'login' && session.keyring.offersStaying && (
        <SwitchRow label="Stay signed in" isOn={stays} onChange={setStays} />
      )}
      {failure && !faulty && <Alert>{failure.message}</Alert>}
      <button type="submit" class="duel-button primary" aria-disabled={isBusy}>
        {isBusy ? waiting : submit} <Glyph name="onward" />
      </button>
      <p class="duel-other-way">
        {other.question}
        <button type="button" class="duel-link" onClick={() => go(other.page)}>
          {other.answer}
        </button>
        {way === 'login' && (
          <button type="button" class="duel-link" onClick={() => go('recover')}>
            Lost password
          </button>
        )}
      </p>
    </form>
  );
}

/** Sign Up and Login, which mirror each other, and the way back in without a password. */
export function AccountPage(props: AccountProps) {
  const { session, go, way } = props;
  const { eyebrow, title, text, arena, side } = WAYS[way];
  const dismissal = session.dismissal.value;
  return (
    <section class={`duel-account duel-grid ${way === 'sign-up' ? way : 'login'}`}>
      <header class="duel-masthead">
        <button type="button" class="duel-link" onClick={() => go('landing')}>
          <Glyph name="back" /> Shadow Duel
        </button>
      </header>
      <Showcase
        class="duel-poster"
        equipped={POSTER_FIGHTERS[way === 'sign-up' ? way : 'login']}
        side={side}
        arena={arena}
        framing="whole"
      />
      <div class="duel-account-column">
        <header>
          <p class="duel-eyebrow">{eyebrow}</p>
          <h1>{title}</h1>
          <Crescent />
          {dismissal ? <Alert>{dismissal}</Alert> : <p>{text}</p>}
        </header>
        <AccountForm {...props} />
      </div>
    </section>
  );
}
