import type { ComponentChildren } from 'preact';
import { allows } from '../../../../game/duel/bots/options';
import type { Fight, Fighter } from '../../../../game/duel/fight';
import { SLOTS } from '../../../../game/duel/item';
import { styleOf } from '../../../../game/duel/rules/fighter';
import { ABILITY_WAYS, canTransform } from '../../../../game/duel/rules/shadow';
import type { Button } from '../../../../game/duel/technique';
import { ControlsLine } from '../../../ui/fight/controls-line';
import { TouchControls } from '../../../ui/fight/touch-controls';
import { BUTTON_LABELS, DUEL_CONTROLS, DUEL_HELP } from '../input/controls';
import { Arrow, Key } from './prompt';

const BUTTONS: readonly Button[] = ['strike', 'kick', 'ranged', 'shadow'];

function stateOf(player: Fighter, button: string): 'spent' | 'lit' | undefined {
  if (button === 'ranged' && (player.rangedCooldown > 0 || !player.kit.ranged)) return 'spent';
  if (button !== 'shadow') return undefined;
  return canTransform(player) || player.shadowTicks > 0 ? 'lit' : 'spent';
}

/** What cannot wait for the move list: a dropped weapon, and the abilities of shadow form. */
function Advice({ player }: { player: Fighter }) {
  const { abilities } = styleOf(player);
  const slots = player.shadowTicks > 0 ? SLOTS.filter((slot) => abilities[slot]) : [];
  return (
    <p class="duel-advice">
      {player.droppedAt !== null && (
        <span class="lit">
          Disarmed. Stand over your weapon and press <Arrow way="down" />
        </span>
      )}
      {slots.map((slot) => (
        <span key={slot} class={player.abilityCooldowns[slot] > 0 ? 'spent' : 'lit'}>
          <Arrow way={ABILITY_WAYS[slot]} />
          <Key action="shadow" /> {abilities[slot]?.name}
        </span>
      ))}
    </p>
  );
}

/** The buttons that work in this fight. `children` are more prompts for the same line. */
export function Footer({ fight, children }: { fight: Fight; children?: ComponentChildren }) {
  const [player] = fight.fighters;
  return (
    <footer class="duel-controls">
      <Advice player={player} />
      <ControlsLine
        class="duel-buttons"
        controls={DUEL_CONTROLS}
        actionIds={BUTTONS.filter((button) => allows(fight, button))}
        stateOf={(button) => stateOf(player, button)}
      >
        {children}
      </ControlsLine>
      <TouchControls actions={DUEL_HELP} buttons={BUTTON_LABELS} />
    </footer>
  );
}
