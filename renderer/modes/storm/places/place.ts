import { type Mesh, PlaneGeometry } from 'three';
import { MAPS } from '../../../../game/storm/content/maps';
import type { MapId } from '../../../../game/storm/fight';
import type { Tier } from '../../../engine/graphics/quality';
import { SEE_THROUGH, type Toon } from '../../../engine/graphics/toon';
import { Scenery } from '../../../engine/world/scenery';
import { SKY_METRES } from '../../../engine/world/toon-world';
import galeFragment from '../shaders/gale.frag?raw';
import galeVertex from '../shaders/gale.vert?raw';
import seaFragment from '../shaders/sea.frag?raw';
import shaftFragment from '../shaders/shaft.frag?raw';
import { paintSpray } from './cherry';
import type { Layout } from './layout';
import type { PackedMap } from './pack-map';
import { Petals } from './petals';

const SHAFT_METRES = 18;
const SHAFT_SLANT = 0.85;

/** A map's scenery, sky and petals. */
export class Place extends Scenery {
  readonly lamps: Layout['lamps'];
  private readonly petals: Petals;
  private readonly shafts: Mesh[];
  private readonly spray = paintSpray();

  constructor(toon: Toon, map: MapId, packed: PackedMap) {
    super(toon);
    const { ground, solids, blossom, lamps, petals, shafts, seaLevel } = packed;
    // Three reads these two from a material to cut its shadow out.
    const foliage = Object.assign(
      toon.lit({ defines: { FOLIAGE: true }, uniforms: { uLeaves: { value: this.spray } } }),
      { map: this.spray, alphaTest: 0.5 },
    );
    this.lamps = lamps;
    this.petals = new Petals(toon, petals, MAPS[map].arena);
    this.shafts = shafts.map(([x, z, width, strength]) => {
      const sheet = new PlaneGeometry(width, SHAFT_METRES)
        .translate(0, SHAFT_METRES * 0.4, 0)
        .rotateZ(SHAFT_SLANT)
        .translate(x, 0, z);
      return this.painted(sheet, shaftFragment, {
        ...SEE_THROUGH,
        uniforms: { uStrength: { value: strength } },
      });
    });
    // Near things first, so that what they hide is never shaded.
    this.group.add(
      this.solid(solids, toon.lit(), true),
      this.solid(blossom, foliage, true),
      this.solid(ground, toon.lit({ defines: { GROUND: true } }), false),
      ...(seaLevel === undefined
        ? []
        : [
            this.painted(
              new PlaneGeometry(SKY_METRES * 2, SKY_METRES * 2)
                .rotateX(-Math.PI / 2)
                .translate(0, seaLevel, 0),
              seaFragment,
            ),
          ]),
      this.sky(),
      ...this.petals.meshes,
      ...this.shafts,
      this.painted(
        new PlaneGeometry(26, 7).translate(0, 3.5, 0),
        galeFragment,
        SEE_THROUGH,
        galeVertex,
      ),
    );
  }

  update(seconds: number, tier: Tier): void {
    this.thinFor(tier);
    this.petals.update(seconds, tier === 'low' ? 0.4 : 1);
    for (const shaft of this.shafts) shaft.visible = tier !== 'low';
  }

  override dispose(): void {
    this.spray.dispose();
    super.dispose();
  }
}
