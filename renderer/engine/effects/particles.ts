import { type V3, ZERO } from '../../../game/body/vector';

/** How a particle moves, and for how long. Each kind adds how it looks. */
export interface Particle {
  readonly at: V3;
  readonly seconds: number;
  readonly delay?: number;
  readonly velocity?: V3;
  readonly gravity?: number;
  /** Its speed falls to 1/e of what it was in 1/`drag` seconds. */
  readonly drag?: number;
}

/** A particle just now. One of these serves them all in turn, so a painter must not keep it. */
export interface ParticleState {
  /** From 0 to 1. */
  life: number;
  readonly at: [number, number, number];
  readonly velocity: [number, number, number];
}

/** Short-lived things whose paths are functions of their age, and so alike at any frame rate. */
export class Particles<Kind extends Particle> {
  private readonly live: { readonly particle: Kind; age: number }[] = [];
  private readonly state: ParticleState = { life: 0, at: [0, 0, 0], velocity: [0, 0, 0] };

  add(particle: Kind): void {
    this.live.push({ particle, age: -(particle.delay ?? 0) });
  }

  addMany(count: number, make: (index: number) => Kind): void {
    for (let index = 0; index < count; index++) this.add(make(index));
  }

  /** Paints each, and then ages it, so that it is seen at least once however slow the frame. */
  draw(seconds: number, paint: (particle: Kind, state: ParticleState) => void): void {
    const { live } = this;
    let kept = 0;
    for (let index = 0; index < live.length; index++) {
      const each = live[index];
      if (each.age >= 0) paint(each.particle, this.stateOf(each.particle, each.age));
      each.age += seconds;
      if (each.age < each.particle.seconds) live[kept++] = each;
    }
    live.length = kept;
  }

  private stateOf(particle: Particle, age: number): ParticleState {
    const { at, velocity = ZERO, gravity = 0, drag = 0 } = particle;
    const { state } = this;
    const speedLeft = Math.exp(-drag * age);
    // How far a unit of speed, and a unit of gravity, have carried it.
    const flown = drag > 0 ? (1 - speedLeft) / drag : age;
    const fallen = drag > 0 ? (age - flown) / drag : (age * age) / 2;
    for (let axis = 0; axis < 3; axis++) {
      state.at[axis] = at[axis] + velocity[axis] * flown;
      state.velocity[axis] = velocity[axis] * speedLeft;
    }
    state.at[1] -= gravity * fallen;
    state.velocity[1] -= gravity * flown;
    state.life = age / particle.seconds;
    return state;
  }
}
