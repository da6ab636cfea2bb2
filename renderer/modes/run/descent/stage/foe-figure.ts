import type { Texture } from 'three';
import { drawBody, drawHand, drawHead, drawHeld, drawStream } from './draw-foe';
import { FOE_ATLAS } from './foe-parts';
import { FoePose, type Station } from './foe-pose';
import { Sprites } from './sprites';

/** One looming foe. Its `body` goes behind the rig, and its `head` and its claw in front. */
export class FoeFigure {
  readonly body: Sprites;
  readonly head: Sprites;
  readonly pose: FoePose;

  constructor(picture: Texture, station: Station) {
    this.body = new Sprites(FOE_ATLAS, picture);
    this.head = new Sprites(FOE_ATLAS, picture);
    this.pose = new FoePose(station);
  }

  draw(): void {
    const { body, head, pose } = this;
    body.clear();
    head.clear();
    drawBody(body, pose);
    if (pose.hasArm(1)) {
      drawHeld(body, pose);
      drawStream(body, pose);
    }
    if (pose.hasArm(-1)) drawHand(head, pose);
    drawHead(head, pose);
  }

  dispose(): void {
    this.body.dispose();
    this.head.dispose();
  }
}
