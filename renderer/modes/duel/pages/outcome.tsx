import './outcome.css';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { matchupById } from '../../../../game/duel/content/story/chapters';
import type { FightResult } from '../../../../game/duel/progress/api';
import { nextMatchup } from '../../../../game/duel/progress/career';
import { useApp } from '../../../ui/app';
import { useMenu } from '../../../ui/use-menu';
import type { Failure } from '../client/ask';
import { Alert } from '../parts/alert';
import { Amounts } from '../parts/amounts';
import { Crescent, Glyph } from '../parts/glyph';
import type { PageProps } from './page';
import { foeNameOf } from './story';

interface Replay {
  /** Why the same fight could not be started again. */
  readonly failure: Failure | null;
  start(): void;
}

interface PanelProps {
  tone: 'won' | 'lost' | 'plain';
  eyebrow: string;
  title: string;
  onBack?(): void;
  children?: ComponentChildren;
}

function Panel({ tone, eyebrow, title, onBack, children }: PanelProps) {
  const root = useRef<HTMLElement>(null);
  useMenu(root, { onBack, onSettings: useApp().openSettings });
  return (
    <section ref={root} class={`duel-outcome duel-panel ${tone}`} aria-live="polite">
      <p class="duel-eyebrow">{eyebrow}</p>
      <h2>{title}</h2>
      <Crescent />
      {children}
    </section>
  );
}

function Choices({ choices }: { choices: Record<string, () => void> }) {
  return (
    <div class="duel-actions">
      {Object.entries(choices).map(([label, run], place) => (
        <button
          key={label}
          type="button"
          class={place === 0 ? 'duel-button primary' : 'duel-button'}
          onClick={run}
        >
          {label} {place === 0 && <Glyph name="onward" />}
        </button>
      ))}
    </div>
  );
}

export function Waiting() {
  return <Panel tone="plain" eyebrow="The fight is over" title="Recording…" />;
}

interface RecordedProps extends Pick<PageProps, 'go'> {
  result: FightResult;
  replay: Replay;
}

export function Recorded({ result, replay, go }: RecordedProps) {
  const { outcome, rounds, reward, fighter, encounterId } = result;
  const matchup = matchupById(encounterId);
  const next = nextMatchup(fighter);
  const isWon = outcome === 'won';
  const leave = () => go('fight', isWon ? undefined : encounterId);
  const Loadout = () => go('loadout');
  const foe = matchup ? ` against ${foeNameOf(matchup)}` : '';
  const ahead = next ? `${foeNameOf(next)} waits.` : 'The story is done. Every fight stays open.';
  return (
    <Panel
      tone={outcome}
      eyebrow={`${rounds.join('–')}${foe}`}
      title={isWon ? 'Victory' : 'Defeat'}
      onBack={leave}
    >
      {isWon && <Amounts {...reward} />}
      <p class="duel-muted">
        {isWon ? ahead : 'A loss costs nothing. Try other gear, or the Dojo.'}
      </p>
      {replay.failure && <Alert>{replay.failure.message} The fight did not start.</Alert>}
      <Choices
        choices={
          isWon
            ? { [next ? 'Next fight' : 'All fights']: leave, Loadout }
            : { 'Fight again': replay.start, Loadout, 'All fights': leave }
        }
      />
    </Panel>
  );
}

interface KeptProps {
  trouble: Failure | null;
  onResend(): void;
  onLeave(): void;
}

export function Kept({ trouble, onResend, onLeave }: KeptProps) {
  return (
    <Panel tone="plain" eyebrow="The fight is over" title="Not recorded yet" onBack={onLeave}>
      {trouble && <Alert>{trouble.message}</Alert>}
      <p class="duel-muted">
        The fight is kept, even if you quit, and counts as soon as the server has it.
      </p>
      <Choices choices={{ 'Send again': onResend, Leave: onLeave }} />
    </Panel>
  );
}

interface UncountedProps {
  reason: string;
  replay: Replay;
  onLeave(): void;
}

/** Back does nothing here, so that the news is not missed. */
export function Uncounted({ reason, replay, onLeave }: UncountedProps) {
  return (
    <Panel tone="plain" eyebrow="The fight is over" title="Not counted">
      <Alert>{replay.failure?.message ?? reason}</Alert>
      <p class="duel-muted">This fight is neither a win nor a loss.</p>
      <Choices choices={{ Replay: replay.start, Leave: onLeave }} />
    </Panel>
  );
}
