import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  DoubleSide,
  DynamicDrawUsage,
  LinearFilter,
  Mesh,
  type ShaderMaterial,
  Vector2,
} from 'three';
import { clamp } from '../../../../game/core/maths';
import type { FighterInfo } from '../../../../game/run/simulation/render-state';
import { flatMaterial } from '../../../engine/graphics/material';
import { type Atlas, type Box, paintAtlas } from '../art/atlas';
import { designOf, SHEET_UNITS } from '../art/figure';
import { Animator } from './animator';
import fragmentShader from './puppet.frag?raw';
import vertexShader from './puppet.vert?raw';
import { Rig } from './rig';

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;
const FLASH_SECONDS = 0.14;
/** Parts are painted larger than they are shown, so that they stay sharp as they turn. */
const OVERSAMPLING = 1.4;

const corner = new Vector2();

function cornerOf(box: Box, which: readonly [across: number, down: number]): Vector2 {
  return corner.set(box.left + box.width * which[0], box.top + box.height * which[1]);
}

function geometryFor({ cutouts, size }: Atlas): BufferGeometry {
  const uvs = cutouts.flatMap(({ inAtlas }) =>
    CORNERS.flatMap((which) => {
      const { x, y } = cornerOf(inAtlas, which);
      return [x / size.width, y / size.height];
    }),
  );
  const positions = new BufferAttribute(new Float32Array(cutouts.length * CORNERS.length * 3), 3);
  return new BufferGeometry()
    .setIndex(cutouts.flatMap((_, quad) => [0, 1, 2, 0, 2, 3].map((vertex) => quad * 4 + vertex)))
    .setAttribute('position', positions.setUsage(DynamicDrawUsage))
    .setAttribute('uv', new BufferAttribute(new Float32Array(uvs), 2));
}

export interface Placement {
  readonly x: number;
  readonly y: number;
  /** Its height in the scene, and on the screen in device pixels. */
  readonly size: number;
  readonly pixels: number;
  readonly facing: 1 | -1;
}

/** A fighter made of layered cut-outs, drawn in one call. */
export class Puppet {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  readonly animator = new Animator();
  accent: string;
  private readonly rig: Rig;
  private readonly uniforms = {
    uAtlas: { value: null as CanvasTexture | null },
    uFlash: { value: 0 },
  };
  private atlas: Atlas | null = null;
  private painted = { accent: '', density: 0 };
  private density = 1;

  constructor(private readonly fighter: FighterInfo) {
    this.accent = fighter.accent;
    this.rig = new Rig(designOf(fighter.id), this.animator.pose);
    const material = flatMaterial(vertexShader, fragmentShader, this.uniforms);
    Object.assign(material, { side: DoubleSide, forceSinglePass: true });
    this.mesh = new Mesh(new BufferGeometry(), material);
    this.mesh.frustumCulled = false;
  }

  place({ x, y, size, pixels, facing }: Placement): void {
    this.mesh.position.set(x, y, 0);
    this.mesh.scale.set((size / SHEET_UNITS) * facing, -size / SHEET_UNITS, 1);
    this.density = clamp(Math.ceil((pixels / SHEET_UNITS) * OVERSAMPLING * 2) / 2, 1, 4);
  }

  flash(): void {
    this.uniforms.uFlash.value = 1;
  }

  /** `sways` is false under reduced motion: clips still play, but the idle bobbing stops. */
  update(seconds: number, sways: boolean): void {
    const { cutouts } = this.repaint();
    const { uFlash } = this.uniforms;
    uFlash.value = Math.max(0, uFlash.value - seconds / FLASH_SECONDS);
    this.animator.update(seconds);
    this.rig.update(sways ? seconds : 0);

    const positions = this.mesh.geometry.getAttribute('position');
    const layerCount = (cutouts.length - 1) / 2;
    for (let quad = 0; quad < cutouts.length; quad++) {
      const { layer, onFigure } = cutouts[quad];
      const isShown = (layer?.expression ?? this.animator.expression) === this.animator.expression;
      const matrix = layer
        ? this.rig.layer(layer, (quad - 1) % layerCount)
        : this.rig.aura(this.fighter.faction === 'bonecraft');
      // The third coordinate is the opacity. A hidden face shrinks to a point and costs nothing.
      const opacity = layer ? 1 : this.animator.pose.life;
      for (let vertex = 0; vertex < CORNERS.length; vertex++) {
        const at = (quad * CORNERS.length + vertex) * 3;
        cornerOf(onFigure, CORNERS[isShown ? vertex : 0])
          .applyMatrix3(matrix)
          .toArray(positions.array, at);
        positions.array[at + 2] = opacity;
      }
    }
    positions.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.uniforms.uAtlas.value?.dispose();
  }

  private repaint(): Atlas {
    const { accent, density, painted } = this;
    if (this.atlas && painted.accent === accent && painted.density === density) return this.atlas;
    this.painted = { accent, density };
    this.atlas = paintAtlas(this.fighter.id, this.accent, this.density);
    this.mesh.geometry.dispose();
    this.mesh.geometry = geometryFor(this.atlas);
    this.uniforms.uAtlas.value?.dispose();
    this.uniforms.uAtlas.value = Object.assign(new CanvasTexture(this.atlas.canvas), {
      premultiplyAlpha: true,
      flipY: false,
      generateMipmaps: false,
      minFilter: LinearFilter,
    });
    return this.atlas;
  }
}
