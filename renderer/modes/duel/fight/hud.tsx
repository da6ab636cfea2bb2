import './hud.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { TICKS_PER_SECOND, toTicks } from '../../../../game/core/time';
import type { Fight } from '../../../../game/duel/fight';
import { useFrame } from '../../../ui/hooks';
import { Crescent } from '../parts/glyph';
import { callFor } from './calls';
import type { FightSession } from './fight-session';
import { Gauge } from './gauge';

const URGENT_SECONDS = 10;
const CALL_TICKS = toTicks(1.3);

export function Clock({ fight }: { fight: Fight }) {
  const read = () => Math.ceil(fight.clock / TICKS_PER_SECOND);
  const seconds = useSignal(read());
  useFrame('animate', () => {
    seconds.value = read();
  });
  return (
    <strong role="timer" class={seconds.value <= URGENT_SECONDS ? 'urgent' : undefined}>
      {seconds.value}
    </strong>
  );
}

interface SideProps {
  session: FightSession;
  side: 0 | 1;
}

function Calls({ session, side }: SideProps) {
  const latest = useSignal<{ text: string; tick: number } | null>(null);
  useLayoutEffect(
    () =>
      session.ticked.on((events) => {
        const { tick } = session.fight;
        const call = events
          .map(callFor)
          .reverse()
          .find((each) => each?.side === side);
        if (call) latest.value = { text: call.text, tick };
        else if (tick - (latest.peek()?.tick ?? tick) > CALL_TICKS) latest.value = null;
      }),
    [session],
  );
  return (
    latest.value && (
      <strong key={latest.value.tick} class="duel-call">
        {latest.value.text}
      </strong>
    )
  );
}

function Rounds({ fight: { rounds, matchup }, side }: { fight: Fight; side: 0 | 1 }) {
  const count = side === 1 && matchup.foes.length > 1 ? 1 : matchup.roundsToWin;
  return (
    <span class="duel-rounds" role="img" aria-label={`Rounds won: ${rounds[side]}`}>
      {Array.from({ length: count }, (_, index) => (
        <i key={index} class={index < rounds[side] ? 'won' : undefined} />
      ))}
    </span>
  );
}

function Side({ session, side, name }: SideProps & { name: string }) {
  const { fight } = session;
  return (
    <section class={`duel-side ${side === 0 ? 'player' : 'foe'}`} aria-label={name}>
      <Gauge kind="life" label="Health" read={() => fight.fighters[side].hp} />
      <Gauge kind="energy" label="Shadow energy" read={() => fight.fighters[side].energy} />
      <h2>{name}</h2>
      <Rounds fight={fight} side={side} />
      <div class="duel-notes">
        <Calls session={session} side={side} />
        {fight.fighters[side].effects.map(({ perk }) => (
          <small key={perk.id}>{perk.name}</small>
        ))}
      </div>
    </section>
  );
}

interface HudProps {
  session: FightSession;
  playerName: string;
  /** What stands between the two sides. */
  children: ComponentChildren;
}

export function Hud({ session, playerName, children }: HudProps) {
  return (
    <header class="duel-hud">
      <Side session={session} side={0} name={playerName} />
      <div class="duel-clock">
        {children}
        <Crescent />
      </div>
      <Side session={session} side={1} name={session.fight.fighters[1].kit.name} />
    </header>
  );
}
