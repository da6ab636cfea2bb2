import './rail.css';
import { useApp } from '../../../ui/app';
import { Crescent, Glyph, type GlyphName } from '../parts/glyph';
import { isForm, type PageName, type PageProps } from './page';

interface Stop {
  readonly label: string;
  readonly glyph: GlyphName;
  readonly page?: PageName;
  run?(): void;
}

const HOME: Stop = { label: 'Home', glyph: 'home', page: 'landing' };
const OPEN_STOPS: readonly Stop[] = [
  { label: 'Sign Up', glyph: 'signUp', page: 'sign-up' },
  { label: 'Login', glyph: 'login', page: 'login' },
];
const SIGNED_IN_STOPS: readonly Stop[] = [
  { label: 'Fight', glyph: 'fight', page: 'fight' },
  { label: 'Loadout', glyph: 'loadout', page: 'loadout' },
];

export function Rail({ session, page, go }: PageProps & { page: PageName }) {
  const settings: Stop = { label: 'Settings', glyph: 'settings', run: useApp().openSettings };
  const signOut: Stop = {
    label: 'Sign Out',
    glyph: 'signOut',
    run() {
      go('landing');
      void session.signOut();
    },
  };
  // A signed-in player can still open a form, to change fighters.
  const isOpen = !session.isSignedIn.value || isForm(page);
  const stops = isOpen
    ? [HOME, ...OPEN_STOPS, settings]
    : [HOME, ...SIGNED_IN_STOPS, settings, signOut];
  const place = stops.findIndex((stop) => stop.page === (page === 'recover' ? 'login' : page));
  return (
    <nav class="duel-rail" aria-label="Duel" style={{ '--place': place, '--stops': stops.length }}>
      {stops.map((stop) => (
        <button
          key={stop.label}
          type="button"
          aria-current={stop.page === page ? 'page' : undefined}
          onClick={() => (stop.page ? go(stop.page) : stop.run?.())}
        >
          <Glyph name={stop.glyph} />
          {stop.label}
        </button>
      ))}
      <Crescent />
    </nav>
  );
}
