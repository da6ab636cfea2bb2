import './fight.css';
import './dojo.css';
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Outfit } from '../../../../game/duel/outfit';
import {
  createDojo,
  type Dojo,
  type Reading,
  resetDojo,
  stepDojo,
} from '../../../../game/duel/simulation/dojo';
import { ruleAssists } from '../../../platform/settings';
import { useApp } from '../../../ui/app';
import { useScreenName } from '../../../ui/screen';
import { ControlsLine } from './controls-line';
import { DojoMenu } from './dojo-menu';
import { FightSession } from './fight-session';
import { Hud } from './hud';
import { Key } from './prompt';
import { useFight } from './use-fight';

const SEED = 1;

function resultOf({ result, damage, advantage }: Reading): Record<string, string> {
  if (result === 'pending') return {};
  const lead =
    advantage === null ? 'Knockdown' : `${advantage < 0 ? '−' : '+'}${Math.abs(advantage)}`;
  return result === 'hit' ? { 'On hit': lead, Damage: damage.toFixed(1) } : { 'On guard': lead };
}

/** The numbers of the player's latest move, in frames. */
function FrameData({ dojo, session }: { dojo: Dojo; session: FightSession }) {
  const reading = useSignal(dojo.reading);
  useLayoutEffect(
    () =>
      session.ticked.on(() => {
        reading.value = dojo.reading;
      }),
    [session],
  );
  if (!reading.value) return null;
  const { name, move } = reading.value.technique;
  const numbers = {
    'Start-up': move.startUp,
    Active: move.active,
    Recovery: move.ticks - move.startUp - move.active,
    ...resultOf(reading.value),
  };
  return (
    <section class="duel-frames" aria-label="Frame data">
      <h3>{name}</h3>
      <dl>
        {Object.entries(numbers).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

interface DojoScreenProps {
  outfit: Outfit;
  playerName: string;
  onLeave(): void;
}

export function DojoScreen({ outfit, playerName, onLeave }: DojoScreenProps) {
  const { input, settings, showsSettings } = useApp();
  const [showsHitboxes, setShowsHitboxes] = useState(false);
  const assists = ruleAssists(settings.value);
  const dojo = useMemo(() => createDojo(outfit, assists, SEED), [outfit]);
  // Nothing is replayed here, so a change of assists can apply at once.
  Object.assign(dojo.fight.setup.assists, assists);
  const session = useMemo(
    () =>
      new FightSession(
        dojo.fight,
        () => input.takeFrame(),
        (frame) => stepDojo(dojo, frame),
      ),
    [dojo],
  );
  const { pause } = useFight(session, {
    isLive: true,
    showsHitboxes,
    onAction(actionId) {
      if (actionId === 'reset') resetDojo(dojo);
    },
  });

  useScreenName('duel/dojo');
  return (
    <main class="duel-bout">
      <Hud session={session} playerName={playerName}>
        <p class="duel-eyebrow">Dojo</p>
      </Hud>
      <div class="duel-bout-middle">
        <FrameData dojo={dojo} session={session} />
      </div>
      <ControlsLine fight={dojo.fight}>
        <span>
          <Key action="reset" /> Reset
        </span>
        <span class="lit">
          <Key action="pause" /> Moves and dummy
        </span>
      </ControlsLine>
      {pause.cause && !showsSettings.value && (
        <DojoMenu
          dojo={dojo}
          showsHitboxes={showsHitboxes}
          onShowHitboxes={setShowsHitboxes}
          pause={pause}
          onLeave={onLeave}
        />
      )}
    </main>
  );
}
