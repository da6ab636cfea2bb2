import {
  Mesh,
  NoBlending,
  Path,
  type ShaderMaterial,
  Shape,
  ShapeGeometry,
  type Texture,
  Vector2,
  Vector3,
} from 'three';
import { ARENA } from '../../../../../game/run/arena';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { flatMaterial, floatDefines } from '../../../../engine/graphics/material';
import { PIXELS_PER_UNIT, ROOM_BOX } from './atlas';
import { turn } from './placing';
import fragmentShader from './shaders/room.frag?raw';
import vertexShader from './shaders/room.vert?raw';
import { StillPicture } from './still-picture';

const REACH_UNITS = 100;
/** Smaller changes than these are not worth drawing the room again for. */
const LEAST_LIGHT = 0.025;
const LEAST_TURN = 0.0005;

function outline(halfWidth: number, halfHeight: number): Vector2[] {
  return [
    new Vector2(-halfWidth, -halfHeight),
    new Vector2(halfWidth, -halfHeight),
    new Vector2(halfWidth, halfHeight),
    new Vector2(-halfWidth, halfHeight),
  ];
}

/** The arena's place is left as black as the canvas begins each frame, which saves a quarter. */
function wallAboutArena(): ShapeGeometry {
  const wall = new Shape(outline(REACH_UNITS, REACH_UNITS));
  wall.holes.push(new Path(outline(ARENA.halfWidth, ARENA.halfHeight)));
  return new ShapeGeometry(wall);
}

/** A baked picture behind everything, which covers any window. */
export class Room {
  readonly still: StillPicture;
  private readonly mesh: Mesh<ShapeGeometry, ShaderMaterial>;
  private readonly light = new Vector3(1, 1, 1);
  private angle = 0;

  constructor(
    private readonly graphics: Graphics,
    picture: Texture,
    [LEFT, TOP, WIDTH, HEIGHT] = ROOM_BOX,
  ) {
    const FOLD = LEFT === 0 ? -1 : 1;
    const uniforms = {
      uPicture: { value: picture },
      uLight: { value: this.light },
    };
    const material = Object.assign(flatMaterial(vertexShader, fragmentShader, uniforms), {
      blending: NoBlending,
      transparent: false,
      defines: floatDefines({ PIXELS_PER_UNIT, LEFT, TOP, WIDTH, HEIGHT, FOLD }),
    });
    this.mesh = new Mesh(wallAboutArena(), material);
    this.mesh.frustumCulled = false;
    this.still = new StillPicture(graphics, this.mesh);
  }

  show(picture: Texture): void {
    const { uPicture } = this.mesh.material.uniforms;
    this.still.isStale ||= uPicture.value !== picture;
    uPicture.value = picture;
  }

  /** Its red is multiplied by `warm`, and its green and blue by `cool`. */
  illuminate(warm: number, cool: number): void {
    const { light } = this;
    const change = Math.max(Math.abs(warm - light.x), Math.abs(cool - light.y));
    if (change < LEAST_LIGHT && this.graphics.tier === 'low') return;
    light.set(warm, cool, cool);
    this.still.isStale = true;
  }

  turn(angle: number): void {
    if (Math.abs(angle - this.angle) < LEAST_TURN) return;
    this.angle = angle;
    turn(this.mesh, angle);
    this.still.isStale = true;
  }

  dispose(): void {
    this.still.dispose();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
