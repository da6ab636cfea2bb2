import { type Signal, signal } from '@preact/signals';
import type { BattleEvent } from '../../../../game/run/battle-events';
import type { BulletField } from '../../../../game/run/bullet-field';
import { type Bill, isOver, type Picture } from '../../../../game/run/simulation/picture';
import type { Playback } from '../../../engine/fight/playback';
import { Emitter } from '../../../platform/emitter';

/** The fields that the HUD writes out. The others change every tick, and are only drawn. */
const WRITTEN = [
  'step',
  'turn',
  'phase',
  'playerHp',
  'enemyHp',
  'score',
  'isSpecialReady',
  'speech',
  'waveRule',
] as const;

/** What the scene, the HUD and the sound follow: a battle being played, or a replay being watched. */
export class Show {
  picture: Picture;
  previous: Picture;
  /** The picture as of the last change to anything that is written out. */
  readonly hud: Signal<Picture>;
  readonly events = new Emitter<BattleEvent>();

  constructor(
    readonly bill: Bill,
    first: Picture,
    readonly bullets: BulletField,
    readonly playback: Playback,
  ) {
    this.picture = first;
    this.previous = first;
    this.hud = signal(first);
  }

  advance(picture: Picture, events: readonly BattleEvent[]): void {
    const shown = this.hud.peek();
    this.previous = this.picture;
    this.picture = picture;
    for (const event of events) this.events.emit(event);
    if (
      WRITTEN.some((field) => picture[field] !== shown[field]) ||
      isOver(picture) !== isOver(shown)
    ) {
      this.hud.value = picture;
    }
  }
}

export function enemyAccent({ enemy }: Bill, { phase }: Picture): string {
  return phase === 2 ? enemy.secondAccent : enemy.accent;
}

/** Drawn ahead of the last tick rather than behind it, since a press is judged on the next. */
export function cursorNow({ picture, previous }: Show, blend: number): number {
  const isMoving = picture.step === 'aim' && previous.step === 'aim';
  return picture.cursor + (isMoving ? (picture.cursor - previous.cursor) * blend : 0);
}
