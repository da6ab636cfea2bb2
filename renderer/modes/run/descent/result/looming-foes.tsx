import { useEffect, useRef } from 'preact/hooks';
import { useApp } from '../../../../ui/app';
import { loadFoePicture } from '../sets/stage-art';
import { ARENA_HALF_HEIGHT } from '../stage/atlas';
import { drawBody, drawHand, drawHead, drawHeld } from '../stage/draw-foe';
import { FOE_ATLAS } from '../stage/foe-parts';
import { FoePose, type Station } from '../stage/foe-pose';
import { CanvasPainter } from './canvas-painter';

const PIXELS = 1140;
/** In stage pixels: the side of the square that is shown, and the height of its foot. */
const SIDE = 760;
const FOOT_Y = -180;
/** Long enough for every mood to have settled. */
const SETTLE_SECONDS = 10;

function gloating(station: Station): FoePose {
  const pose = new FoePose(station);
  pose.update({ step: { kind: 'lost' } }, 0, SETTLE_SECONDS, true);
  return pose;
}

function paintFoes(context: CanvasRenderingContext2D, pictures: readonly HTMLImageElement[]): void {
  context.scale(PIXELS / SIDE, PIXELS / SIDE);
  context.translate(SIDE / 2, SIDE - FOOT_Y);
  const stations: Station[] = pictures.length > 1 ? [-1, 1] : [0];
  const figures = pictures.map((picture, index) => ({
    pose: gloating(stations[index]),
    painter: new CanvasPainter(context, picture, picture.width / FOE_ATLAS.width),
  }));
  // They rise behind the tomb as they did behind the arena, and only chins and claws hang over.
  context.save();
  context.rect(-SIDE / 2, -ARENA_HALF_HEIGHT, SIDE, -SIDE);
  context.clip();
  for (const { painter, pose } of figures) {
    drawBody(painter, pose);
    if (pose.hasArm(1)) drawHeld(painter, pose);
  }
  context.restore();
  for (const { painter, pose } of figures) {
    if (pose.hasArm(-1)) drawHand(painter, pose);
    drawHead(painter, pose);
  }
}

/** A foe or a pair as the battle showed them, gloating, in a square as wide as its parent. */
export function LoomingFoes({ foeIds }: { foeIds: readonly string[] }) {
  const { report } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (context)
      Promise.all(foeIds.map(loadFoePicture))
        .then((pictures) => paintFoes(context, pictures))
        .catch(report);
  }, [foeIds.join(), report]);
  return <canvas ref={canvas} class="looming-foe" width={PIXELS} height={PIXELS} />;
}
