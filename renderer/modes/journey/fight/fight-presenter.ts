import { add } from '../../../../game/body/vector';
import type { Fight, FightEvent } from '../../../../game/journey/fight';
import type { Cue } from '../../../engine/audio/cue';
import type { FlashGate } from '../../../engine/graphics/comfort';
import type { FightScene } from '../scene/fight-scene';
import { isHeavy, Reactions } from '../scene/reactions';
import { type Routine, routineOf } from '../scene/routines';
import { JOURNEY_CUES, type SoundName } from '../sound/cues';
import { soundOf } from './feedback';
import type { Beat } from './fight-session';

const ASIDE_TICKS = 34;
const FALL_TICKS = 36;
const LAST_TICKS = 60;

export interface Senses {
  readonly flashes: FlashGate;
  play(cue: Cue): void;
  rumble(strength: number, milliseconds: number): void;
}

/** A flurry of strikes lands one hit at a time, each with what follows from it. All else lands at once. */
function impactsOf(events: readonly FightEvent[]): FightEvent[][] {
  const impacts: FightEvent[][] = [[]];
  for (const event of events) {
    const isAgain = (earlier: FightEvent) =>
      earlier.kind === 'hit' && earlier.fighter === event.fighter;
    const latest = impacts[impacts.length - 1];
    if (event.kind === 'hit' && event.force === 'strike' && latest.some(isAgain))
      impacts.push([event]);
    else latest.push(event);
  }
  return impacts;
}

/** Acts out each beat of a fight, in sight and sound. */
export class FightPresenter {
  constructor(
    private readonly scene: FightScene,
    private readonly senses: Senses,
  ) {}

  /** `reveal` brings the HUD up to date. */
  *perform({ events, after }: Beat, reveal: () => void): Routine {
    const { scene } = this;
    const [first] = events;
    const actor = scene.actors[first.fighter];
    const impacts = impactsOf(events);
    const land = () => {
      const impact = impacts.shift() ?? [];
      this.react(after, impact);
      if (impacts.length > 0) return;
      scene.sync(after);
      reveal();
    };

    yield* this.stepIn(events);
    if (first.kind === 'used') {
      const targets = first.targets.map((id) => scene.actors[id]);
      const sound = (name: SoundName) => this.senses.play(JOURNEY_CUES[name]);
      yield* routineOf({
        scene,
        technique: first.technique,
        user: actor,
        targets,
        impacts: impacts.length,
        land,
        sound,
      });
    } else {
      if (first.kind === 'woundUp') yield actor.play(actor.moves.roar).startUp;
      land();
      scene.settle();
      yield ASIDE_TICKS;
    }
    if (events.some(({ kind }) => kind === 'fell')) yield FALL_TICKS;
    scene.settle();
    if (after.outcome) yield LAST_TICKS;
  }

  skipTo(fight: Fight): void {
    this.scene.skipTo(fight);
  }

  private *stepIn(events: readonly FightEvent[]): Routine {
    for (const event of events) {
      if (event.kind !== 'covered') continue;
      const [guardian, ward] = [this.scene.actors[event.fighter], this.scene.actors[event.ward]];
      guardian.isEngaged = true;
      yield guardian.dashTo(add(ward.at, [Math.sign(ward.yaw) * 0.9, 0, 0.3])).ticks;
    }
  }

  private react(fight: Fight, events: readonly FightEvent[]): void {
    const reactions = new Reactions(this.scene, fight, events, this.senses.flashes);
    for (const event of events) {
      const sound = soundOf(fight, event);
      reactions.show(event);
      if (sound) this.senses.play(JOURNEY_CUES[sound]);
      if (event.kind === 'hit' && event.damage > 0)
        this.senses.rumble(isHeavy(fight, event) ? 0.8 : 0.3, 110);
    }
  }
}
