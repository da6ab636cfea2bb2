import './touch-controls.css';
import { faPause } from '@fortawesome/free-solid-svg-icons/faPause';
import type { TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../game/core/maths';
import { useApp } from '../app';
import type { HelpActions } from '../help-line';
import { Icon } from '../icon';

/** Full tilt is this share of the square's width from its centre. */
const FULL_TILT_SHARE = 0.3;
const CENTRED: Point = { x: 0, y: 0 };

function Stick() {
  const { input } = useApp();
  const knob = useRef<HTMLSpanElement>(null);
  const tilt = (stick: Point) => {
    input.touchStick = stick;
    knob.current?.style.setProperty('translate', `${stick.x * 70}% ${stick.y * -70}%`);
  };
  const drag = ({
    currentTarget,
    pointerId,
    clientX,
    clientY,
  }: TargetedPointerEvent<HTMLElement>) => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const x = (clientX - left - width / 2) / (width * FULL_TILT_SHARE);
    const y = (top + height / 2 - clientY) / (width * FULL_TILT_SHARE);
    const excess = Math.max(1, Math.hypot(x, y));
    tilt({ x: x / excess, y: y / excess });
  };
  useLayoutEffect(() => () => tilt(CENTRED), []);
  return (
    <div
      class="touch-stick panel"
      role="application"
      aria-label="Move"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        drag(event);
      }}
      onPointerMove={drag}
      onLostPointerCapture={() => tilt(CENTRED)}
    >
      <span ref={knob} />
    </div>
  );
}

interface TouchControlsProps {
  actions: HelpActions;
  /** Labels by action, in place of the one ACT button. These can be held. */
  buttons?: Record<string, string>;
  /** The one ACT button can be held too. */
  canHold?: boolean;
}

/** Shown for coarse pointers only. Each control follows its own finger, so all work at once. */
export function TouchControls({ actions, buttons, canHold }: TouchControlsProps) {
  const { input } = useApp();
  // Not `onClick`: a second finger makes no click, and a first one's would land on the next screen.
  const pressing = (actionId: string) => ({
    onPointerDown: () => input.trigger(actionId),
    onTouchEnd: (event: TouchEvent) => event.preventDefault(),
  });
  const holding = (actionId: string) => ({
    ...pressing(actionId),
    // A finger is not captured until it moves, and one that is held may be quite still.
    onPointerDown() {
      input.touched.add(actionId);
      input.trigger(actionId);
    },
    onGotPointerCapture: () => input.touched.add(actionId),
    onPointerUp: () => input.touched.delete(actionId),
    onPointerLeave: () => input.touched.delete(actionId),
    onLostPointerCapture: () => input.touched.delete(actionId),
  });
  useLayoutEffect(() => () => input.touched.clear(), [input]);
  return (
    <div class="touch">
      <Stick />
      <button
        type="button"
        class="touch-pause panel"
        aria-label="Pause"
        {...pressing(actions.back)}
      >
        <Icon of={faPause} />
      </button>
      {buttons ? (
        <div class="touch-buttons">
          {Object.entries(buttons).map(([actionId, label]) => (
            <button key={actionId} type="button" class="panel" {...holding(actionId)}>
              {label}
            </button>
          ))}
        </div>
      ) : (
        <button
          type="button"
          class="touch-act"
          {...(canHold ? holding : pressing)(actions.confirm)}
        >
          ACT
        </button>
      )}
    </div>
  );
}
