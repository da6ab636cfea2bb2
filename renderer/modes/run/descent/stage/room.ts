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
import { flatMaterial, floatDefines } from '../../../../engine/graphics/material';
import { PIXELS_PER_UNIT, ROOM_BOX } from './atlas';
import fragmentShader from './shaders/room.frag?raw';
import vertexShader from './shaders/room.vert?raw';

const REACH_UNITS = 100;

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
  readonly mesh: Mesh<ShapeGeometry, ShaderMaterial>;
  /** What its colours are multiplied by. */
  readonly light = new Vector3(1, 1, 1);

  constructor(picture: Texture) {
    const [, TOP, WIDTH, HEIGHT] = ROOM_BOX;
    const uniforms = { uPicture: { value: picture }, uLight: { value: this.light } };
    const material = Object.assign(flatMaterial(vertexShader, fragmentShader, uniforms), {
      blending: NoBlending,
      transparent: false,
      defines: floatDefines({ PIXELS_PER_UNIT, TOP, WIDTH, HEIGHT }),
    });
    this.mesh = new Mesh(wallAboutArena(), material);
    this.mesh.frustumCulled = false;
  }

  show(picture: Texture): void {
    this.mesh.material.uniforms.uPicture.value = picture;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
