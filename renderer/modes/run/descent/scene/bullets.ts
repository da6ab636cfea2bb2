import type { IUniform, Object3D } from 'three';
import type { BulletField } from '../../../../../game/run/bullet-field';
import type { Battle } from '../../../../../game/run/descent/battle';
import { BOSS_GILDED_RADIUS, GILDED_RADIUS } from '../../../../../game/run/descent/formation';
import { BulletLayer } from '../../scene/bullet-layer';
import type { ActLook } from './act-looks';
import type { Floor } from './floor';

/** A battle's bullets: the foe's, and over them any hazard's, each in a fire of its own. */
export class Bullets {
  readonly meshes: readonly Object3D[];
  private readonly foe: BulletLayer;
  private readonly hazard?: BulletLayer;

  constructor(
    pixel: IUniform<number>,
    private readonly look: ActLook,
    { lamp }: Floor,
    { boss, setup }: Battle,
  ) {
    this.foe = new BulletLayer(pixel, { embers: look.embers, lamp });
    this.foe.accent = { radius: boss ? BOSS_GILDED_RADIUS : GILDED_RADIUS, colour: look.accent };
    if (setup.hasHazard) {
      this.hazard = new BulletLayer(pixel, { embers: look.hazard, lamp });
      this.hazard.isOfHazard = true;
    }
    this.meshes = [this.foe, this.hazard].flatMap((layer) => layer?.batch.mesh ?? []);
  }

  draw(bullets: BulletField, blend: number, highContrast: boolean, hasSoap: boolean): void {
    this.foe.hasSoap = hasSoap;
    this.foe.draw(bullets, blend, this.look.embers.body, highContrast);
    this.hazard?.draw(bullets, blend, this.look.hazard.body, highContrast);
  }

  dispose(): void {
    this.foe.batch.dispose();
    this.hazard?.batch.dispose();
  }
}
