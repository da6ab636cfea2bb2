import './fight.css';
import './dojo.css';
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { FightEvent } from '../../../../game/duel/events';
import type { Outfit } from '../../../../game/duel/outfit';
import {
  DOJO_SIMULATION,
  type Dojo,
  type DojoSetup,
  type Reading,
  resetDojo,
} from '../../../../game/duel/simulation/dojo';
import { describeFight, snapshotOf } from '../../../../game/duel/simulation/snapshot';
import { FightHost } from '../../../engine/fight/fight-host';
import { ruleAssists } from '../../../platform/settings';
import { useFight } from '../../../shell/use-fight';
import { useApp } from '../../../ui/app';
import { useScreenName } from '../../../ui/screen';
import { DUEL_ACTIONS } from '../input/controls';
import { DojoMenu } from './dojo-menu';
import { Footer } from './footer';
import { Hud } from './hud';
import { useDuelPresenter } from './presenter';
import { Key } from './prompt';

const SEED = 1;

function resultOf({ result, damage, advantage }: Reading): Record<string, string> {
  if (result === 'pending') return {};
  const lead =
    advantage === null ? 'Knockdown' : `${advantage < 0 ? '−' : '+'}${Math.abs(advantage)}`;
  return result === 'hit' ? { 'On hit': lead, Damage: damage.toFixed(1) } : { 'On guard': lead };
}

/** The numbers of the player's latest move, in frames. */
function FrameData({ host }: { host: FightHost<DojoSetup, Dojo, FightEvent> }) {
  const reading = useSignal(host.state.reading);
  useLayoutEffect(
    () =>
      host.ticked.on(() => {
        reading.value = host.state.reading;
      }),
    [host],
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
  const host = useMemo(
    () =>
      new FightHost({
        simulation: DOJO_SIMULATION,
        setup: { player: outfit, assists, seed: SEED },
        takeInputs: () => [input.takeFrame()],
        describe: ({ fight }) => describeFight(fight),
        snapshot: ({ fight }) => snapshotOf(fight),
      }),
    [outfit],
  );
  const dojo = host.state;
  // Nothing is replayed here, so a change of assists can apply at once.
  Object.assign(dojo.fight.setup.assists, assists);
  const { scene, presenter } = useDuelPresenter(host, ({ fight }) => fight);
  if (scene) scene.showsHitboxes = showsHitboxes;
  const pause = useFight(host, presenter, {
    actions: DUEL_ACTIONS,
    isLive: true,
    onAction(actionId) {
      if (actionId === 'reset') resetDojo(host.state);
    },
  });

  useScreenName('duel/dojo');
  return (
    <main class="duel-bout">
      <Hud ticked={host.ticked} fightOf={() => host.state.fight} playerName={playerName}>
        <p class="duel-eyebrow">Dojo</p>
      </Hud>
      <div class="duel-bout-middle">
        <FrameData host={host} />
      </div>
      <Footer fight={dojo.fight}>
        <span>
          <Key action="reset" /> Reset
        </span>
        <span class="lit">
          <Key action="pause" /> Moves and dummy
        </span>
      </Footer>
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
