import { useLayoutEffect, useState } from 'preact/hooks';
import type { FighterView, StartedFight } from '../../../../game/duel/progress/api';
import type { Failure } from '../client/ask';
import type { Ending } from '../client/outbox';
import type { Session } from '../client/session';
import { useRequest } from '../client/use-request';
import { FightScreen } from '../fight/fight-screen';
import { Kept, Recorded, Uncounted, Waiting } from './outcome';
import type { PageProps } from './page';

export interface IssuedFight extends StartedFight {
  /** The one that issued the fight, even if Settings names another server before it ends. */
  readonly session: Session;
  readonly fighter: FighterView;
}

interface RankedFightProps {
  plan: IssuedFight;
  onStart(encounterId: string): Promise<Failure | null>;
  onLeave: PageProps['go'];
}

function Aftermath({
  plan: { id, setup, session },
  isSending,
  onStart,
  onLeave,
}: RankedFightProps & { isSending: boolean }) {
  const resending = useRequest();
  const starting = useRequest();
  const leave = () => onLeave('fight', setup.encounterId);
  const isSignedIn = session.isSignedIn.value;
  // Without a sign-in, the Fight page gives way to Login, which says why.
  useLayoutEffect(() => {
    if (!isSignedIn) leave();
  }, [isSignedIn]);
  useLayoutEffect(() => () => session.dismissVerdict(id), [session, id]);

  const verdict = session.verdicts.value.find(({ fightId }) => fightId === id);
  const trouble = session.trouble.value;
  const replay = {
    failure: starting.failure,
    start: () => starting.send(() => onStart(setup.encounterId)),
  };
  if (verdict?.kind === 'recorded')
    return <Recorded result={verdict.result} replay={replay} go={onLeave} />;
  if (verdict) return <Uncounted reason={verdict.message} replay={replay} onLeave={leave} />;
  if (isSending || resending.isBusy) return <Waiting />;
  const resend = () => resending.send(() => session.sync().then(() => null));
  return <Kept trouble={trouble} onResend={resend} onLeave={leave} />;
}

/** One fight, and then the server's word on it. */
export function RankedFight(props: RankedFightProps) {
  const { id, setup, session, fighter } = props.plan;
  const [isSending, setSending] = useState(true);
  const finish = async (ending: Ending) => {
    await session.finishFight({ fightId: id, fighterName: fighter.name, ending });
    setSending(false);
  };
  return (
    <FightScreen setup={setup} playerName={fighter.name} onEnd={finish}>
      <Aftermath {...props} isSending={isSending} />
    </FightScreen>
  );
}
