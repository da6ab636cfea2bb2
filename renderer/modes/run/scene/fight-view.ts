import { type Signal, signal } from '@preact/signals';
import type { BulletField } from '../../../../game/run/bullet-field';
import type { FightEvent } from '../../../../game/run/events';
import {
  type FightInfo,
  isOver,
  type RenderState,
} from '../../../../game/run/simulation/render-state';
import type { Clock } from '../../../engine/fight/playback';
import type { Feed } from '../../../engine/fight/presenter';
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

/** What the scene, the HUD and the sound follow: a fight being played, or a replay being watched. */
export class FightView implements Feed<RenderState, FightEvent> {
  renderState: RenderState;
  previous: RenderState;
  /** The picture as of the last change to anything that is written out. */
  readonly hud: Signal<RenderState>;
  readonly events = new Emitter<FightEvent>();
  readonly ticked = new Emitter<readonly FightEvent[]>();

  constructor(
    readonly info: FightInfo,
    first: RenderState,
    public bullets: BulletField,
    readonly playback: Clock,
  ) {
    this.renderState = first;
    this.previous = first;
    this.hud = signal(first);
  }

  get state(): RenderState {
    return this.renderState;
  }

  advance(renderState: RenderState, events: readonly FightEvent[]): void {
    const shown = this.hud.peek();
    this.previous = this.renderState;
    this.renderState = renderState;
    for (const event of events) this.events.emit(event);
    this.ticked.emit(events);
    if (
      WRITTEN.some((field) => renderState[field] !== shown[field]) ||
      isOver(renderState) !== isOver(shown)
    ) {
      this.hud.value = renderState;
    }
  }
}

export function enemyAccent({ enemy }: FightInfo, { phase }: RenderState): string {
  return phase === 2 ? enemy.secondAccent : enemy.accent;
}

/** Drawn ahead of the last tick rather than behind it, since a press is judged on the next. */
export function cursorNow({ renderState, previous }: FightView, blend: number): number {
  const isMoving = renderState.step === 'aim' && previous.step === 'aim';
  return renderState.cursor + (isMoving ? (renderState.cursor - previous.cursor) * blend : 0);
}
