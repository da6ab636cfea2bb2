import { hashData } from '../../core/hash';
import { cos, lerp, type Point, sin } from '../../core/maths';
import type { Random } from '../../core/random';
import { toSeconds, toTicks } from '../../core/time';
import { ARENA, isInsideArena, narrow } from '../arena';
import { Bullet } from '../bullet';
import { BULLET_RADIUS, CUT_SHAPES } from '../bullet-shapes';
import { patternIntensity } from '../difficulty';
import type { Combat } from '../fight';
import type { Shot, Wave } from '../pattern';
import { BulletMlRunner } from './bulletml-runner';
import { enemyPressure, FURY } from './damage';

const WALL_WARNING_SECONDS = 0.3;
/** A bullet that appears in the open may be right under the soul. */
const OPEN_WARNING_SECONDS = 0.6;
/** Each of two patterns at once fires at this share of its usual rate. */
const SHARED_RATE = 0.62;

/** How fast the wave's clock runs, in the player's time. */
export function fireRateOf(fight: Combat): number {
  const { wave, fury } = fight.state;
  const share = (wave.patterns.length > 1 ? SHARED_RATE : 1) * (1 + fury * FURY.rateScale);
  return enemyPressure(fight).rateScale * share;
}

/** Runs a fight's patterns. It holds no state of its own: all of that is in the fight's. */
export class WaveRunner implements Wave {
  private readonly bullet: Bullet;
  private readonly intensity: number;
  private readonly bulletMl?: BulletMlRunner;
  /** What is firing just now: a volley, or else the script of `bullet`. */
  private volley: readonly [pattern: number, volley: number, count: number] | null = null;

  constructor(private readonly fight: Combat) {
    this.bullet = new Bullet(fight.state.bullets);
    this.intensity = patternIntensity(fight.setup.difficulty);
    const compiled = fight.repertoire.at(-1)?.compiled;
    this.bulletMl = compiled && new BulletMlRunner(fight.state, compiled);
  }

  get difficulty(): number {
    return this.fight.setup.difficulty;
  }

  get soul(): Point {
    return this.fight.state.soul;
  }

  get random(): Random {
    return this.fight.state.waveRandom;
  }

  get flip(): number {
    return this.fight.state.wave.flip;
  }

  get angle(): number {
    return this.fight.state.wave.angle;
  }

  get burstShare(): number | undefined {
    return this.fight.enemy.fighter.asEnemy.burstShare;
  }

  by(easy: number, hard: number): number {
    return lerp(easy, hard, this.intensity);
  }

  fire(shot: Shot): void {
    const usual = isInsideArena(shot) ? OPEN_WARNING_SECONDS : WALL_WARNING_SECONDS;
    this.fireAfter(toTicks(shot.warning ?? usual), shot);
  }

  /**
   * The warning need not be a whole number of ticks. A moving shot from a wall starts just behind it,
   * so that it slides into view.
   */
  fireAfter(warningTicks: number, shot: Shot): void {
    const {
      shape = this.fight.enemy.faction.weapon,
      heading = 0,
      speed = 0,
      facing = heading,
    } = shot;
    const isFromWall = !isInsideArena(shot);
    const spine = CUT_SHAPES[shape]?.spine ?? shot.spine ?? 0;
    const depth = spine * Math.abs(cos(facing - heading)) + (shot.radius ?? BULLET_RADIUS);
    const setBack = isFromWall && speed > 0 ? depth : 0;
    this.fight.state.bullets.add({
      shape,
      heading,
      speed,
      facing,
      spine,
      x: shot.x - cos(heading) * setBack,
      y: shot.y - sin(heading) * setBack,
      radius: shot.radius,
      warningTicks,
      lifeTicks: shot.life === undefined ? undefined : toTicks(shot.life),
      script: shot.script,
      scriptKey: shot.script && this.scriptKeyOf(shot),
      isHazard: this.isHazardFiring(),
    });
  }

  /**
   * Counts warnings down in the player's time, and runs scripts in the bullets' own. So a faster
   * phase flies the same curves sooner, but is announced for just as long.
   */
  tendBullets(slowing: number, pace: number): void {
    const { bullets, wave } = this.fight.state;
    const beats = Math.floor(wave.flight + pace) - Math.floor(wave.flight);
    wave.flight += pace;
    for (let beat = 0; beat < beats; beat++) this.bulletMl?.step();
    if (!bullets.needsTending) return;
    bullets.needsTending = false;
    for (let index = bullets.count - 1; index >= 0; index--) {
      if (!bullets.isTended(index)) continue;
      bullets.needsTending = true;
      bullets.warning[index] = Math.max(0, bullets.warning[index] - slowing);
      this.bullet.index = index;
      for (let beat = 0; beat < beats && this.isActive(index); beat++) {
        bullets.age[index]++;
        bullets.scripts[index]?.(this.bullet, this);
      }
      if (bullets.age[index] > bullets.life[index]) bullets.remove(index);
    }
  }

  fireVolleys(slowing: number): void {
    const { wave } = this.fight.state;
    const first = Math.ceil(wave.clock);
    wave.clock += slowing * fireRateOf(this.fight);
    for (let tick = first; tick < wave.clock; tick++) {
      for (const index of wave.patterns) this.fireDue(index, tick);
    }
  }

  moveWalls(): void {
    const { state, repertoire, tuning } = this.fight;
    const moving = state.wave.patterns.find((index) => repertoire[index].arena);
    const box = repertoire[moving ?? -1]?.arena?.(this, toSeconds(state.wave.flight));
    Object.assign(state.arena, box ?? ARENA);
    if (tuning.arenaWidthScale < 1) narrow(state.arena, ARENA.halfWidth * tuning.arenaWidthScale);
  }

  private isActive(index: number): boolean {
    const { bullets } = this.fight.state;
    return bullets.isFlying(index) && bullets.age[index] <= bullets.life[index];
  }

  private fireDue(pattern: number, tick: number): void {
    const { volleys } = this.fight.repertoire[pattern];
    for (let index = 0; index < volleys.length; index++) {
      const volley = volleys[index];
      const since = tick - toTicks(volley.delay ?? 0);
      const period = volley.every ? Math.max(1, toTicks(this.by(...volley.every))) : Infinity;
      if (since < 0 || since % period !== 0) continue;
      this.volley = [pattern, index, since / period];
      volley.fire(this, since / period);
      this.volley = null;
      this.fight.events.push({ kind: 'fired' });
    }
  }

  /** What a hazard's bullet breaks into is the hazard's too. */
  private isHazardFiring(): boolean | undefined {
    const { volley, fight, bullet } = this;
    if (!volley) return fight.state.bullets.isHazard[bullet.index] > 0;
    return fight.repertoire[volley[0]].volleys[volley[1]].isHazard;
  }

  /** What a script closes over cannot be read, but it follows from all that its author could see. */
  private scriptKeyOf({ x, y }: Shot): number {
    const { bullet, soul, random } = this;
    const parentKey = this.fight.state.bullets.scriptKey[bullet.index];
    const author = this.volley ?? [parentKey, bullet.x, bullet.y, bullet.seconds];
    return hashData([...author, x, y, soul.x, soul.y, random.state]);
  }
}
