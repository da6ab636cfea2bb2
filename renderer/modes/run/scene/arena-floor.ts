import { type IUniform, Mesh, PlaneGeometry, type ShaderMaterial, Vector4 } from 'three';
import { ARENA } from '../../../../game/run/arena';
import { flatMaterial } from '../../../engine/graphics/material';
import type { Rgb } from '../../../engine/graphics/palette';
import planeShader from '../../../engine/graphics/shaders/plane.vert?raw';
import arenaShader from './shaders/arena.frag?raw';

export const ARENA_HALF_SIZE: IUniform<number[]> = { value: [ARENA.halfWidth, ARENA.halfHeight] };

const GLOW_UNITS = 0.6;
const ALARM_FADE_PER_SECOND = 2.5;

export class ArenaFloor {
  readonly mesh: Mesh<PlaneGeometry, ShaderMaterial>;
  private readonly alarm = new Vector4(0, 0, 0, 0);

  constructor(uPixel: IUniform<number>) {
    const uniforms = { uPixel, uHalf: ARENA_HALF_SIZE, uAlarm: { value: this.alarm } };
    this.mesh = new Mesh(
      new PlaneGeometry((ARENA.halfWidth + GLOW_UNITS) * 2, (ARENA.halfHeight + GLOW_UNITS) * 2),
      flatMaterial(planeShader, arenaShader, uniforms),
    );
    // It is always in view.
    this.mesh.frustumCulled = false;
  }

  /** Turns the walls to a colour, from which they fade back. */
  tint(colour: Rgb): void {
    this.alarm.set(...colour, 1);
  }

  update(seconds: number): void {
    this.alarm.w = Math.max(0, this.alarm.w - seconds * ALARM_FADE_PER_SECOND);
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
