import { NO_INPUT } from '../../../../game/core/input-frame';
import { clamp } from '../../../../game/core/maths';
import { BulletField } from '../../../../game/run/bullet-field';
import type { TrackReader } from '../../../../game/run/replay/track';
import { Playback } from '../../../engine/fight/playback';
import { FightView } from '../scene/fight-view';

/** Plays a track through a view, at any speed and from any point. */
export class ReplayPlayer {
  readonly playback = new Playback(
    () => NO_INPUT,
    () => this.step(),
  );
  readonly view: FightView;
  tick = 0;

  constructor(readonly reader: TrackReader) {
    this.view = new FightView(
      reader.track.bill,
      reader.renderStates[0],
      new BulletField(),
      this.playback,
    );
    this.rewind();
  }

  /** However long the player waited at the intro, the viewer need not. */
  rewind(): void {
    this.seek(this.reader.renderStates.findIndex(({ step }) => step !== 'intro') - 60);
  }

  /** Jumps without the events in between. */
  seek(tick: number): void {
    this.tick = clamp(Math.round(tick), 0, this.reader.lastTick);
    this.reader.fill(this.view.bullets, this.tick);
    this.view.advance(this.reader.renderStates[this.tick], []);
    this.view.previous = this.view.renderState;
  }

  private step(): void {
    if (this.tick === this.reader.lastTick) return;
    this.tick++;
    this.reader.fill(this.view.bullets, this.tick);
    this.view.advance(this.reader.renderStates[this.tick], this.reader.eventsAt(this.tick));
  }
}
