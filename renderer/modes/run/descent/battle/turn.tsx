import './turn.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Battle, CHOICES } from '../../../../../game/run/descent/battle';
import { obstacleTo, pipCostOf } from '../../../../../game/run/descent/rules/choices';
import { pipsOf } from '../../../../../game/run/descent/rules/resolve';
import { nextFury } from '../../../../../game/run/descent/rules/waves';
import { SHIFT_LOOKS } from '../../scene/shift-looks';
import { wordsFor } from './choice-words';
import type { TurnMenu } from './turn-menu';

const WINDOWS = import.meta.glob<string>('../baked/battle/*.webp', {
  eager: true,
  import: 'default',
});

/** Has the windows decoded before the first turn, so that it does not open on empty frames. */
export function preloadWindows(): void {
  for (const address of Object.values(WINDOWS)) new Image().src = address;
}

function NextWave({ battle, isDared }: { battle: Battle; isDared: boolean }) {
  const { boss, repertoire, state } = battle;
  const { name, shift } = isDared && boss ? boss.dareMovement : repertoire[state.nextWave];
  const fury = nextFury(battle);
  return (
    <p class="next-wave">
      <span class="eyebrow">Next</span> <strong>{name}</strong>
      {shift && <b style={{ '--hue': SHIFT_LOOKS[shift].colour }}>{SHIFT_LOOKS[shift].name}</b>}
      {fury > 0 && <b>Fiercer +{fury}</b>}
    </p>
  );
}

interface TurnProps {
  battle: Battle;
  menu: TurnMenu;
  isPaused: boolean;
}

/** The player's turn: four windows of stained glass, which the soul points at. */
export function Turn({ battle, menu, isPaused }: TurnProps) {
  const row = useRef<HTMLDivElement>(null);
  const focus = menu.focus.value;
  const refusals = menu.refusals.value;
  const words = CHOICES.map((choice) => wordsFor(battle, choice));
  useLayoutEffect(() => {
    if (!isPaused) row.current?.querySelectorAll('button')[focus].focus({ preventScroll: true });
  }, [focus, isPaused]);
  return (
    <div class="turn-menu">
      <NextWave battle={battle} isDared={words[focus].id === 'talk'} />
      <div ref={row} class="turn-choices">
        {CHOICES.map((choice, index) => (
          <button
            key={choice}
            type="button"
            class={`turn-choice ${words[index].id}`}
            style={{ '--place': index }}
            aria-disabled={obstacleTo(battle, choice) !== null}
            data-focused={index === focus}
            onPointerMove={({ pointerType, movementX, movementY }) => {
              if (pointerType === 'mouse' && (movementX || movementY)) menu.pointAt(index);
            }}
            onClick={() => menu.click(index)}
          >
            <img
              src={WINDOWS[`../baked/battle/${words[index].id}.webp`]}
              alt=""
              draggable={false}
            />
            <strong>{words[index].name}</strong>
            <span class="turn-cost">
              {Array.from({ length: pipCostOf(battle, choice) }, (_, pip) => (
                <i key={pip} data-held={pip < pipsOf(battle.state.resolve)} />
              ))}
            </span>
            <small key={index === focus && refusals} data-refused={index === focus && refusals > 0}>
              {words[index].brief}
            </small>
          </button>
        ))}
      </div>
      <p class="turn-detail">{words[focus].detail}</p>
    </div>
  );
}
