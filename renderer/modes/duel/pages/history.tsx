import './history.css';
import type { ComponentChildren } from 'preact';
import { matchupById } from '../../../../game/duel/content/story/chapters';
import type { Matchup } from '../../../../game/duel/matchup';
import type { FightRecord } from '../../../../game/duel/progress/api';
import { Glyph } from '../parts/glyph';
import { Section } from '../parts/section';
import { foeNameOf } from './story';

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

interface HistoryProps {
  records: readonly FightRecord[];
  /** Without a matchup, back to the one that is chosen. */
  onRevisit(matchup?: Matchup): void;
  /** Goes under the heading. */
  children?: ComponentChildren;
}

function Entry({ record, onRevisit }: { record: FightRecord } & Pick<HistoryProps, 'onRevisit'>) {
  const { outcome, rounds, reward, wasAssisted, endedAt } = record;
  const matchup = matchupById(record.encounterId);
  const notes = [
    WHEN.format(new Date(endedAt)),
    reward.marks > 0 && `${reward.marks} Marks`,
    reward.shards > 0 && `${reward.shards} Shards`,
    wasAssisted && 'With assists',
  ];
  return (
    <li>
      <button
        type="button"
        class={`duel-record duel-rimmed ${outcome}`}
        onClick={() => onRevisit(matchup)}
      >
        <strong>{rounds.join('–')}</strong>{' '}
        <span>
          <b>{outcome === 'won' ? 'Won' : 'Lost'}</b> against{' '}
          {matchup ? foeNameOf(matchup) : 'a forgotten foe'}
        </span>{' '}
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </button>
    </li>
  );
}

export function History({ records, onRevisit, children }: HistoryProps) {
  const wins = records.filter(({ outcome }) => outcome === 'won').length;
  const tally = `Of your latest fights, ${wins} won and ${records.length - wins} lost.`;
  return (
    <Section
      tone="surface"
      eyebrow="What the stones remember"
      title="History"
      lead={
        <>
          <p class="duel-muted">{records.length > 0 ? tally : 'You have not fought yet.'}</p>
          {children}
        </>
      }
    >
      <ol class="duel-history">
        {records.map((record) => (
          <Entry key={record.id} record={record} onRevisit={onRevisit} />
        ))}
        {records.length === 0 && (
          <li>
            <button type="button" class="duel-link" onClick={() => onRevisit()}>
              Write the first line <Glyph name="onward" />
            </button>
          </li>
        )}
      </ol>
    </Section>
  );
}
