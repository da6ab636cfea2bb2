import { PlaneGeometry } from 'three';
import { sagaOf } from '../../../../game/journey/content/story/sagas';
import type { LandId, Stage } from '../../../../game/journey/stage';
import type { Light } from '../../../engine/graphics/lighting';
import type { Toon } from '../../../engine/graphics/toon';
import { Scenery } from '../../../engine/world/scenery';
import { SKY_METRES } from '../../../engine/world/toon-world';
import shallowsFragment from '../shaders/shallows.frag?raw';
import type { PackedLand } from './pack-land';

export function landOf(stage: Stage): LandId {
  return stage.setIn ?? sagaOf(stage).id;
}

export class Backdrop extends Scenery {
  readonly light: Light;

  constructor(toon: Toon, land: PackedLand) {
    super(toon);
    const { light, ground, distant, solids, seaLevel, hasStars } = land;
    this.light = light;
    // Near things first, so that what they hide is never shaded.
    this.group.add(
      this.solid(solids, toon.lit(), true),
      this.solid(distant, toon.lit({ defines: { DISTANT: true } }), false),
      this.solid(ground, toon.lit({ defines: { GROUND: true } }), false),
    );
    if (seaLevel !== undefined) {
      const sea = new PlaneGeometry(SKY_METRES * 2, SKY_METRES * 2).rotateX(-Math.PI / 2);
      this.group.add(this.painted(sea.translate(0, seaLevel, 0), shallowsFragment));
    }
    this.group.add(this.sky(hasStars));
  }
}
