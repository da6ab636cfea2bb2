import './notice-bar.css';
import type { ComponentChildren } from 'preact';
import { matchupById } from '../../../../game/duel/content/story/chapters';
import { REPAIRS } from '../client/repairs';
import type { Session } from '../client/session';
import type { Verdict } from '../client/sign-in';
import { useRequest } from '../client/use-request';
import { Alert } from '../parts/alert';
import { Glyph } from '../parts/glyph';
import { foeNameOf } from './story';

interface BarProps {
  isGood?: boolean;
  label: string;
  isBusy?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

function Bar({ isGood, label, isBusy, onClick, children }: BarProps) {
  return (
    <aside
      class={isGood ? 'duel-notice duel-panel good' : 'duel-notice duel-panel'}
      data-quick={false}
    >
      {children}
      <button type="button" class="duel-button" aria-disabled={isBusy} onClick={onClick}>
        {label}
      </button>
    </aside>
  );
}

function LateVerdict({ verdict }: { verdict: Verdict }) {
  if (verdict.kind === 'refused')
    return <Alert>Your last fight could not be counted. {verdict.message}</Alert>;
  const { outcome, reward, encounterId } = verdict.result;
  const matchup = matchupById(encounterId);
  const foe = matchup ? foeNameOf(matchup) : 'a forgotten foe';
  return (
    <p role="status">
      <Glyph name="won" />
      <span>
        {outcome === 'won'
          ? `Your win against ${foe} is recorded, and paid ${reward.marks} Marks.`
          : `Your loss against ${foe} is recorded.`}
      </span>
    </p>
  );
}

/** The most pressing word from the server. It has a row of its own under the page, so it covers nothing. */
export function NoticeBar({ session, onRetry }: { session: Session; onRetry(): Promise<void> }) {
  const { isBusy, send } = useRequest();
  const { trouble, repair, outboxDamage, recoveryCode } = session;
  const [verdict] = session.verdicts.value;
  const dismissDamage = () => {
    outboxDamage.value = null;
  };
  if (repair.value) {
    return (
      <Bar label="OK" onClick={() => session.dismissRepair()}>
        <Alert>{REPAIRS[repair.value.from]}</Alert>
      </Bar>
    );
  }
  if (outboxDamage.value) {
    return (
      <Bar label="OK" onClick={dismissDamage}>
        <Alert>
          The file of fights that wait to be sent could not be read: {outboxDamage.value}. It is set
          aside, not deleted.
        </Alert>
      </Bar>
    );
  }
  if (trouble.value) {
    return (
      <Bar label="Try again" isBusy={isBusy} onClick={() => send(() => onRetry().then(() => null))}>
        <Alert>
          {trouble.value.message}
          {session.hasUnsent && ' Your last fight is kept, and counts once the server has it.'}
        </Alert>
      </Bar>
    );
  }
  if (verdict) {
    const dismiss = () => session.dismissVerdict(verdict.fightId);
    return (
      <Bar isGood={verdict.kind === 'recorded'} label="OK" onClick={dismiss}>
        <LateVerdict verdict={verdict} />
      </Bar>
    );
  }
  if (!recoveryCode.value) return null;
  return (
    <Bar
      isGood
      label="I have noted it"
      isBusy={isBusy}
      onClick={() => send(() => session.noteRecoveryCode())}
    >
      <p role="status">
        <Glyph name="lock" />
        <span>
          Write down this recovery code, in place of any earlier one. If you lose your password, it
          is the only way back in.
        </span>
        <code>{recoveryCode.value}</code>
      </p>
    </Bar>
  );
}
