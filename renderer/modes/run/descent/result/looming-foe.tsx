import { useEffect, useRef } from 'preact/hooks';
import { useApp } from '../../../../ui/app';
import { loadFoePicture } from '../sets/stage-art';
import { ARENA_HALF_HEIGHT } from '../stage/atlas';
import { drawBody, drawHand, drawHead, drawHeld } from '../stage/draw-foe';
import { FOE_ATLAS } from '../stage/foe-parts';
import { FoePose } from '../stage/foe-pose';
import { CanvasPainter } from './canvas-painter';

const PIXELS = 1140;
/** In stage pixels: the side of the square that is shown, and the height of its foot. */
const SIDE = 760;
const FOOT_Y = -180;
/** Long enough for every mood to have settled. */
const SETTLE_SECONDS = 10;

function gloating(): FoePose {
  const pose = new FoePose();
  pose.update({ step: { kind: 'lost' } }, 0, SETTLE_SECONDS, true);
  return pose;
}

function paintFoe(context: CanvasRenderingContext2D, picture: HTMLImageElement): void {
  const pose = gloating();
  context.scale(PIXELS / SIDE, PIXELS / SIDE);
  context.translate(SIDE / 2, SIDE - FOOT_Y);
  const painter = new CanvasPainter(context, picture, picture.width / FOE_ATLAS.width);
  // It rises behind the tomb as it did behind the arena, and only its chin and claws hang over.
  context.save();
  context.rect(-SIDE / 2, -ARENA_HALF_HEIGHT, SIDE, -SIDE);
  context.clip();
  drawBody(painter, pose);
  drawHeld(painter, pose);
  context.restore();
  drawHand(painter, pose);
  drawHead(painter, pose);
}

/** A foe as the battle showed it, gloating, in a square as wide as its parent. */
export function LoomingFoe({ foeId }: { foeId: string }) {
  const { report } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (context)
      loadFoePicture(foeId)
        .then((picture) => paintFoe(context, picture))
        .catch(report);
  }, [foeId, report]);
  return <canvas ref={canvas} class="looming-foe" width={PIXELS} height={PIXELS} />;
}
