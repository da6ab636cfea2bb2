import { useReducer, useRef } from 'preact/hooks';
import { type Listing, moveListOf } from '../../../../game/duel/rules/move-list';
import {
  type Dojo,
  DUMMY_MODES,
  type DummyMode,
  resetDojo,
  showMove,
} from '../../../../game/duel/simulation/dojo';
import type { Technique } from '../../../../game/duel/technique';
import { useResumeOnPause } from '../../../shell/pause-dialog';
import type { Pause } from '../../../shell/use-play';
import { useApp } from '../../../ui/app';
import { ActionRow, SliderRow, SwitchRow } from '../../../ui/rows';
import { useMenu } from '../../../ui/use-menu';
import { Arrow, Key } from './prompt';

const DUMMY_MODE_NAMES: Record<DummyMode, string> = {
  open: 'No guard',
  guard: 'Guards',
  duck: 'Ducks',
  jump: 'Jumps',
  spar: 'Spars',
};
const FOOTWORK =
  'Stop attacking to guard. Tap twice to dash. Hold a diagonal to roll or flip. Choose a move to see it.';

function traitOf({ throws, source, blow }: Technique): string | null {
  if (throws) return 'Up close; beats any guard';
  if (source === 'shadow') return 'In shadow form';
  if (!blow?.beats) return null;
  return blow.beats === 'standing' ? 'Beats a standing guard' : 'Beats a ducking guard';
}

function MoveRow({ listing, onShow }: { listing: Listing; onShow(): void }) {
  const { way, button, string } = listing;
  const [first] = string;
  return (
    <button type="button" class="duel-move selectable" onClick={onShow}>
      <span class="duel-recipe">
        <Arrow way={way} />
        <Key action={button} />
        {string.length > 1 && `×${string.length}`}
      </span>
      <b>{string.map(({ name }) => name).join(', ')}</b>
      <small>
        {[`Starts in ${first.move.startUp} frames`, traitOf(first)].filter(Boolean).join(' · ')}
      </small>
    </button>
  );
}

interface DojoMenuProps {
  dojo: Dojo;
  showsHitboxes: boolean;
  onShowHitboxes(shows: boolean): void;
  pause: Pause;
  onLeave(): void;
}

export function DojoMenu({ dojo, showsHitboxes, onShowHitboxes, pause, onLeave }: DojoMenuProps) {
  const { openSettings } = useApp();
  const root = useRef<HTMLDialogElement>(null);
  const [, change] = useReducer((count: number, changes: Partial<Dojo>) => {
    Object.assign(dojo, changes);
    return count + 1;
  }, 0);
  const resuming = (act: () => void) => () => {
    act();
    pause.end();
  };
  useMenu(root, { onBack: pause.end, onUnbound: useResumeOnPause(pause) }, true);
  return (
    <dialog
      ref={root}
      class="dialog panel duel-dojo-menu"
      aria-label="Dojo"
      data-roams
      onClose={pause.end}
    >
      <section>
        <h2>Dojo</h2>
        <ActionRow label="Resume" onClick={pause.end} />
        <SliderRow
          label="Dummy"
          range={{ min: 0, max: DUMMY_MODES.length - 1, step: 1 }}
          value={DUMMY_MODES.indexOf(dojo.dummyMode)}
          text={DUMMY_MODE_NAMES[dojo.dummyMode]}
          onChange={(index) => change({ dummyMode: DUMMY_MODES[index] })}
        />
        <SwitchRow
          label="Endless shadow"
          isOn={dojo.hasEndlessShadow}
          onChange={(hasEndlessShadow) => change({ hasEndlessShadow })}
        />
        <SwitchRow label="Hitboxes" isOn={showsHitboxes} onChange={onShowHitboxes} />
        <ActionRow label="Reset positions" onClick={resuming(() => resetDojo(dojo))} />
        <ActionRow label="Settings" onClick={openSettings} />
        <ActionRow label="Leave the dojo" onClick={onLeave} />
      </section>
      <section>
        <h2>Moves</h2>
        <p class="duel-muted">{FOOTWORK}</p>
        <div class="duel-moves" data-list>
          {moveListOf(dojo.fight.fighters[0].kit.armed).map((listing, index) => (
            <MoveRow
              key={index}
              listing={listing}
              onShow={resuming(() => showMove(dojo, listing))}
            />
          ))}
        </div>
      </section>
    </dialog>
  );
}
