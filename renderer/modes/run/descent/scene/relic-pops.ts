import { Group, Mesh, PlaneGeometry, type ShaderMaterial, Texture } from 'three';
import type { Point } from '../../../../../game/core/maths';
import type { Battle } from '../../../../../game/run/descent/battle';
import { createCanvas } from '../../../../engine/graphics/canvas';
import { flatMaterial } from '../../../../engine/graphics/material';
import { relicPicture } from '../relics/relic-icon';
import fragmentShader from './shaders/icon.frag?raw';
import vertexShader from './shaders/icon.vert?raw';

const ICON = { pixels: 128, units: 0.7, seconds: 0.55, rise: 0.5, highestY: 2.5 };

type Icon = Mesh<PlaneGeometry, ShaderMaterial>;

function textureOf(relicId: string): Texture {
  const context = createCanvas(ICON.pixels, ICON.pixels);
  const texture = Object.assign(new Texture(context.canvas), { premultiplyAlpha: true });
  const image = new Image();
  image.onload = () => {
    context.drawImage(image, 0, 0, ICON.pixels, ICON.pixels);
    texture.needsUpdate = true;
  };
  image.src = relicPicture(relicId);
  return texture;
}

/** An echo of a relic's icon, where it has acted in a wave. It lies under the bullets. */
export class RelicPops {
  readonly group = new Group();
  private readonly geometry = new PlaneGeometry(ICON.units, ICON.units);
  private readonly icons: Icon[];

  constructor({ relics }: Battle) {
    this.icons = relics.map(({ relic }) => {
      const uniforms = {
        uPicture: { value: textureOf(relic.id) },
        uLeft: { value: 0 },
        uRise: { value: ICON.rise },
      };
      const icon = new Mesh(this.geometry, flatMaterial(vertexShader, fragmentShader, uniforms));
      this.group.add(Object.assign(icon, { name: relic.id, frustumCulled: false }));
      return icon;
    });
  }

  /** One that is still showing is left to finish, and those that act together stand abreast. */
  show(relicId: string, { x, y }: Point): void {
    const icon = this.icons.find(({ name }) => name === relicId);
    if (!icon || icon.material.uniforms.uLeft.value > 0) return;
    const abreast = this.icons.filter(({ material }) => material.uniforms.uLeft.value === 1).length;
    icon.material.uniforms.uLeft.value = 1;
    icon.position.set(
      x - Math.sign(x) * abreast * ICON.units,
      Math.min(y + ICON.units, ICON.highestY),
      0,
    );
    icon.updateMatrix();
  }

  draw(seconds: number): void {
    for (let index = 0; index < this.icons.length; index++) {
      const icon = this.icons[index];
      const { uLeft } = icon.material.uniforms;
      icon.visible = uLeft.value > 0;
      if (!icon.visible) continue;
      uLeft.value -= seconds / ICON.seconds;
    }
  }

  dispose(): void {
    this.geometry.dispose();
    for (const { material } of this.icons) {
      material.uniforms.uPicture.value.dispose();
      material.dispose();
    }
  }
}
