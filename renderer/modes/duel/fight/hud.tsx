import './hud.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Stamped } from '../../../../game/core/simulation';
import { TICKS_PER_SECOND, toTicks } from '../../../../game/core/time';
import type { FightEvent } from '../../../../game/duel/events';
import type { Fight } from '../../../../game/duel/fight';
import type { Emitter } from '../../../platform/emitter';
import { useFrame } from '../../../ui/hooks';
import { Crescent } from '../parts/glyph';
import { callFor } from './calls';
import { Gauge } from './gauge';

const URGENT_SECONDS = 10;
const CALL_TICKS = toTicks(1.3);

interface LiveProps {
  /** The fight as it is now, which is followed between renders. */
  fightOf(): Fight;
  ticked: Emitter<readonly Stamped<FightEvent>[]>;
}

export function Clock({ fightOf }: Pick<LiveProps, 'fightOf'>) {
  const read = () => Math.ceil(fightOf().clock / TICKS_PER_SECOND);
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

interface SideProps extends LiveProps {
  side: 0 | 1;
}

function Calls({ fightOf, ticked, side }: SideProps) {
  const latest = useSignal<{ text: string; tick: number } | null>(null);
  useLayoutEffect(
    () =>
      ticked.on((events) => {
        const { tick } = fightOf();
        const call = events
          .map((event) => callFor(fightOf(), event))
          .reverse()
          .find((each) => each?.side === side);
        if (call) latest.value = { text: call.text, tick };
        else if (tick - (latest.peek()?.tick ?? tick) > CALL_TICKS) latest.value = null;
      }),
    [ticked],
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

function Side({ side, name, ...live }: SideProps & { name: string }) {
  const fight = live.fightOf();
  return (
    <section class={`duel-side ${side === 0 ? 'player' : 'foe'}`} aria-label={name}>
      <Gauge kind="life" label="Health" read={() => live.fightOf().fighters[side].hp} />
      <Gauge
        kind="energy"
        label="Shadow energy"
        read={() => live.fightOf().fighters[side].energy}
      />
      <h2>{name}</h2>
      <Rounds fight={fight} side={side} />
      <div class="duel-notes">
        <Calls {...live} side={side} />
        {fight.fighters[side].effects.map(({ perk }) => (
          <small key={perk.id}>{perk.name}</small>
        ))}
      </div>
    </section>
  );
}

interface HudProps extends LiveProps {
  playerName: string;
  /** What stands between the two sides. */
  children: ComponentChildren;
}

export function Hud({ playerName, children, ...live }: HudProps) {
  return (
    <header class="duel-hud">
      <Side {...live} side={0} name={playerName} />
      <div class="duel-clock">
        {children}
        <Crescent />
      </div>
      <Side {...live} side={1} name={live.fightOf().fighters[1].kit.name} />
    </header>
  );
}
