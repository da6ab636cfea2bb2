import './pattern-preview.css';
import { useMemo, useRef } from 'preact/hooks';
import { NO_INPUT } from '../../../../game/core/input-frame';
import { TAU } from '../../../../game/core/maths';
import { ARENA } from '../../../../game/run/arena';
import { BUTTON, type FightState } from '../../../../game/run/fight';
import type { FightSetup } from '../../../../game/run/fight-setup';
import { stepFight } from '../../../../game/run/rules/step-fight';
import { createFight } from '../../../../game/run/simulation/create-fight';
import { Playback } from '../../../engine/fight/playback';
import { PALETTE } from '../../../engine/graphics/palette';
import { useFrame } from '../../../ui/hooks';

const PIXELS_PER_UNIT = 70;
const [WIDTH, HEIGHT] = [ARENA.halfWidth, ARENA.halfHeight].map(
  (half) => half * 2 * PIXELS_PER_UNIT,
);
/** More would cost a menu its frame rate, and show nothing new. */
const MOST_BULLETS = 1500;
const SOUL_UNITS = 0.2;

function draw(pen: CanvasRenderingContext2D, { bullets, soul }: FightState): void {
  pen.reset();
  pen.setTransform(PIXELS_PER_UNIT, 0, 0, -PIXELS_PER_UNIT, WIDTH / 2, HEIGHT / 2);
  Object.assign(pen, { fillStyle: '#fff', strokeStyle: PALETTE.magenta, lineWidth: 0.05 });
  for (let index = 0; index < Math.min(bullets.count, MOST_BULLETS); index++) {
    pen.beginPath();
    pen.arc(bullets.x[index], bullets.y[index], bullets.radius[index], 0, TAU);
    pen.fill();
    pen.stroke();
  }
  pen.translate(soul.x, soul.y);
  pen.rotate(TAU / 8);
  pen.fillStyle = PALETTE.cyan;
  pen.fillRect(-SOUL_UNITS / 2, -SOUL_UNITS / 2, SOUL_UNITS, SOUL_UNITS);
}

/** The wave, played against a soul that stands still and cannot be hit. */
export function PatternPreview({ setup }: { setup: FightSetup }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { fight, playback } = useMemo(() => {
    const fight = createFight(setup);
    stepFight(fight, { ...NO_INPUT, pressed: BUTTON.act });
    const step = () => {
      fight.state.soul.shieldTicks = 1;
      stepFight(fight, NO_INPUT);
    };
    return { fight, playback: new Playback(() => NO_INPUT, step) };
  }, [setup.drill?.imported]);
  useFrame('animate', ({ seconds }) => {
    // This keeps it off the graphics card, which is slow at thousands of small paths.
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    playback.advance(seconds);
    if (pen) draw(pen, fight.state);
  });
  return (
    <div class="bench-view pattern-preview">
      <canvas
        ref={canvas}
        class="panel"
        width={WIDTH}
        height={HEIGHT}
        role="img"
        aria-label="The pattern, playing"
      />
    </div>
  );
}
