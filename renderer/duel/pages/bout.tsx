import { useState } from 'preact/hooks';
import type { FighterView, FightResult, StartedFight } from '../../../game/duel/api';
import type { Failure } from '../client/ask';
import type { Ending, Session } from '../client/session';
import { useRequest } from '../client/use-request';
import { FightScreen } from '../fight/fight-screen';
import { Recorded, Unrecorded, Waiting } from './outcome';
import type { PageProps } from './page';

export interface BoutPlan extends StartedFight {
  /** The one that issued the fight, even if Settings names another server before it ends. */
  readonly session: Session;
  readonly fighter: FighterView;
}

interface BoutProps {
  plan: BoutPlan;
  onStart(encounterId: string): Promise<Failure | null>;
  onLeave: PageProps['go'];
}

/** One fight, and then the server's word on it. */
export function Bout({ plan: { id, setup, session, fighter }, onStart, onLeave }: BoutProps) {
  const [ending, setEnding] = useState<Ending | null>(null);
  const [result, setResult] = useState<FightResult | null>(null);
  const sending = useRequest();
  const starting = useRequest();
  const leave = () => onLeave('fight', setup.encounterId);
  /** Without a sign-in, the Fight page gives way to Login, which says why. */
  const leaveIfExpired = (failure: Failure | null) => {
    if (failure?.kind === 'expired') leave();
    return failure;
  };

  const send = (sent: Ending) =>
    sending.send(async () => {
      setEnding(sent);
      starting.forget();
      const answer = await session.sendResult(id, sent);
      if ('failure' in answer) return leaveIfExpired(answer.failure);
      setResult(answer.value);
      return null;
    });
  const replay = {
    failure: starting.failure,
    start: () => starting.send(async () => leaveIfExpired(await onStart(setup.encounterId))),
  };

  return (
    <FightScreen setup={setup} playerName={fighter.name} onEnd={send}>
      {result && <Recorded result={result} replay={replay} go={onLeave} />}
      {ending && sending.isBusy && !result && <Waiting />}
      {ending && sending.failure && (
        <Unrecorded
          failure={sending.failure}
          replay={replay}
          onResend={() => send(ending)}
          onLeave={leave}
        />
      )}
    </FightScreen>
  );
}
