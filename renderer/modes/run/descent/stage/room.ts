import { Mesh, NoBlending, PlaneGeometry, type ShaderMaterial, type Texture, Vector3 } from 'three';
import { flatMaterial, floatDefines } from '../../../../engine/graphics/material';
import { PIXELS_PER_UNIT, ROOM_BOX } from './atlas';
import fragmentShader from './shaders/room.frag?raw';
import vertexShader from './shaders/room.vert?raw';

const SIZE_UNITS = 200;

/** A baked picture behind everything, which covers any window. */
export class Room {
  readonly mesh: Mesh<PlaneGeometry, ShaderMaterial>;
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
    this.mesh = new Mesh(new PlaneGeometry(SIZE_UNITS, SIZE_UNITS), material);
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
