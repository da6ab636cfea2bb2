import './ring.css';
import type { ComponentChildren } from 'preact';
import { itemIn } from '../../../../game/duel/content/equipped';
import { SLOTS, type Slot } from '../../../../game/duel/item';
import { type Career, levelOf } from '../../../../game/duel/progress/career';
import { Glyph, glyphOf } from '../parts/glyph';
import { Notches, pointAt } from '../parts/notches';
import { Option } from '../parts/option';
import { capitalised } from './armoury';

const RADIUS = 76;
/** Each slot has a quarter of the ring: the top right one, mirrored across and down. */
const MIRRORS: Record<Slot, string> = {
  weapon: '-1 1',
  helm: '1 1',
  armour: '-1 -1',
  ranged: '1 -1',
};
const SPOKE = `M${pointAt(RADIUS + 4, 62)}L84.5 -45Q89 -47.5 89 -53V-82`;

interface RingProps {
  /** Null until it has loaded. */
  career: Career | null;
  slot: Slot;
  onChoose(slot: Slot): void;
  onConfirm(): void;
  /** Stands at the centre. */
  children: ComponentChildren;
}

export function Ring({ career, slot: chosen, onChoose, onConfirm, children }: RingProps) {
  const spokes = SLOTS.map((slot) => {
    const gear = itemIn(career?.equipped ?? {}, slot, slot);
    return { slot, gear, level: career && gear ? levelOf(career, gear) : 0 };
  });
  return (
    <div class="duel-ring">
      {children}
      <svg viewBox="-100 -105 200 210" aria-hidden="true">
        <circle r={RADIUS - 4} />
        {spokes.map(({ slot, level }) => (
          <g
            key={slot}
            class={slot === chosen ? 'chosen' : undefined}
            transform={`scale(${MIRRORS[slot]})`}
          >
            <Notches level={level} radius={RADIUS} from={86} to={10} />
            <path class="duel-spoke" d={SPOKE} />
          </g>
        ))}
      </svg>
      <div role="listbox" aria-label="Gear slots">
        {spokes.map(({ slot, gear, level }) => (
          <Option
            key={slot}
            class={`duel-slot ${slot} ${gear ? '' : 'empty'}`}
            label={`${capitalised(slot)}: ${gear ? `${gear.name}, level ${level}` : 'empty'}`}
            isChosen={slot === chosen}
            isInitial={slot === chosen}
            onChoose={() => onChoose(slot)}
            onConfirm={onConfirm}
          >
            <span class="duel-medallion">
              <Glyph name={gear ? glyphOf(gear) : 'plus'} />
              {gear && <small>{level}</small>}
            </span>
            <span class="duel-eyebrow">{capitalised(slot)}</span>{' '}
            <b>{gear?.name ?? (career ? 'Choose one' : '…')}</b>
          </Option>
        ))}
      </div>
    </div>
  );
}
