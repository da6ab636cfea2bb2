import { NO_INPUT } from '../../../../game/core/input-frame';
import { clamp } from '../../../../game/core/maths';
import { BulletField } from '../../../../game/run/bullet-field';
import type { Reel } from '../../../../game/run/replay/track';
import { Playback } from '../../../engine/fight/playback';
import { Show } from '../scene/show';

/** Plays a reel through a show, at any speed and from any point. */
export class ReplayPlayer {
  readonly playback = new Playback(
    () => NO_INPUT,
    () => this.step(),
  );
  readonly show: Show;
  tick = 0;

  constructor(readonly reel: Reel) {
    this.show = new Show(reel.track.bill, reel.pictures[0], new BulletField(), this.playback);
    this.rewind();
  }

  /** However long the player waited at the intro, the viewer need not. */
  rewind(): void {
    this.seek(this.reel.pictures.findIndex(({ step }) => step !== 'intro') - 60);
  }

  /** Jumps without the events in between. */
  seek(tick: number): void {
    this.tick = clamp(Math.round(tick), 0, this.reel.lastTick);
    this.reel.fill(this.show.bullets, this.tick);
    this.show.advance(this.reel.pictures[this.tick], []);
    this.show.previous = this.show.picture;
  }

  private step(): void {
    if (this.tick === this.reel.lastTick) return;
    this.tick++;
    this.reel.fill(this.show.bullets, this.tick);
    this.show.advance(this.reel.pictures[this.tick], this.reel.eventsAt(this.tick));
  }
}
