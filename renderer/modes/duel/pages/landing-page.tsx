import './landing.css';
import type { Signal } from '@preact/signals';
import { Glyph } from '../parts/glyph';
import { Showcase } from '../scene/showcase';
import { POSTER_FIGHTERS } from '../wardrobe/posters';
import { LandingStory } from './landing-story';
import type { PageProps } from './page';

const WORDS = ['SHADOW', 'DUEL'];

/** Each letter sits a little lower than the one before. */
function Wordmark() {
  return (
    <h1 class="duel-wordmark" aria-label="Shadow Duel">
      {WORDS.map((word) => (
        <span key={word}>
          {[...word].map((letter, step) => (
            <span key={letter} style={{ '--step': step }}>
              {letter}
            </span>
          ))}{' '}
        </span>
      ))}
      <svg viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0Q46 1 100 20Q50 4.4 0 0" />
      </svg>
    </h1>
  );
}

/** The band is solid wherever an entry can lie: from 0 to 560 across, and 85 to 175 down. */
function Ribbon() {
  return (
    <svg class="duel-ribbon" viewBox="0 0 1000 240" preserveAspectRatio="none" aria-hidden="true">
      <defs>
        <linearGradient id="duel-ribbon-face">
          <stop offset="0.55" stop-color="#e4572e" />
          <stop offset="0.8" stop-color="#c8431f" />
          <stop offset="0.9" stop-color="#8d2a12" />
        </linearGradient>
        <linearGradient id="duel-ribbon-back">
          <stop stop-color="#3a1108" />
          <stop offset="1" stop-color="#e4572e" />
        </linearGradient>
      </defs>
      <path
        fill="url(#duel-ribbon-back)"
        d="M850 128C905 92 955 40 1000 -50V56C955 92 905 114 850 128Z"
      />
      <path
        fill="url(#duel-ribbon-face)"
        d="M0 52C130 18 290 40 450 68S720 150 880 112C790 176 660 214 510 204S160 164 0 206Z"
      />
      <path
        class="sheen"
        d="M0 52C130 18 290 40 450 68S720 150 880 112C720 154 600 102 448 74S130 28 0 66Z"
      />
      <path
        class="fold"
        d="M0 206C160 164 360 194 510 204S790 176 880 112C780 166 660 198 510 192S160 160 0 206Z"
        opacity="0.55"
      />
      <path class="thread" d="M0 36C140 0 310 30 470 58S740 132 860 92S970 -10 1000 -84" />
      <path class="thread" d="M0 224C170 176 350 208 520 218S850 176 1000 82" />
    </svg>
  );
}

interface LandingProps extends PageProps {
  pan: Signal<number>;
  onExit(): void;
}

export function LandingPage({ session, go, pan, onExit }: LandingProps) {
  const isSignedIn = session.isSignedIn.value;
  return (
    <>
      <section class="duel-landing duel-grid">
        <header class="duel-masthead">
          <button type="button" class="duel-link" onClick={onExit}>
            <Glyph name="back" /> Realms
          </button>
        </header>
        <Showcase
          class="duel-poster duel-drifts"
          equipped={POSTER_FIGHTERS.landing}
          side="player"
          arena="nave"
          framing="hero"
          pan={pan}
        />
        <div class="duel-billing duel-drifts">
          <Wordmark />
          <p>
            A side-on weapon fighter of spacing and timing. Forge your gear, read the blade, and let
            your shadow finish it.
          </p>
        </div>
        <div class="duel-entries">
          <Ribbon />
          <button
            type="button"
            data-initial={!isSignedIn}
            onClick={() => go(isSignedIn ? 'fight' : 'sign-up')}
          >
            <span>Enter the Arena</span> <Glyph name="onward" />
          </button>
          <button
            type="button"
            data-initial={isSignedIn}
            onClick={() => go(isSignedIn ? 'fight' : 'login')}
          >
            <span>Continue Fight</span> <Glyph name="onward" />
          </button>
        </div>
      </section>
      <LandingStory onEnter={() => go('sign-up')} />
    </>
  );
}
