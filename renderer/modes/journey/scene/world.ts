import { mix, type V3 } from '../../../../game/body/vector';
import { aro } from '../../../../game/journey/content/hero';
import type { LandId } from '../../../../game/journey/stage';
import { type Rgba, Sprites } from '../../../engine/effects/sprites';
import type { Light } from '../../../engine/graphics/lighting';
import type { ViewFrame } from '../../../engine/graphics/view';
import { ToonWorld } from '../../../engine/world/toon-world';
import { Backdrop } from '../lands/backdrop';
import { MESHES } from '../meshes/meshes';
import fragment from '../shaders/ki.frag?raw';

const KI_SHEET = { shapes: ['flame', 'beam', 'orb', 'rays'], fragment } as const;
const FIELD_OF_VIEW = 36;
const LIGHT_CHANGE_PER_SECOND = 5;
/** How much of the daylight is left beside the brightest ki. It goes blue as it goes dark. */
const GLOOM: V3 = [0.14, 0.16, 0.3];
const HAZINESS = 0.36;
/** The pool of light that the fighters stand in, in metres. */
const POOL_RADIUS = 9;

function dimmed({ sunward, lamp, ...colours }: Light, gloom: number): Light {
  const dim = (name: keyof typeof colours): V3 => {
    const [red, green, blue] = colours[name];
    return mix(colours[name], [red * GLOOM[0], green * GLOOM[1], blue * GLOOM[2]], gloom);
  };
  return {
    sunward,
    lamp,
    sun: dim('sun'),
    skylight: dim('skylight'),
    bounce: dim('bounce'),
    haze: dim('haze'),
    horizon: dim('horizon'),
    zenith: dim('zenith'),
  };
}

/** Journey's one 3D scene, which every screen looks into. */
export class World extends ToonWorld {
  readonly ki = new Sprites(this.toon, this.camera, true, KI_SHEET);
  /** From 0 to 1: how far the day darkens, so that ki stands out. Like the lamps, it lasts one frame. */
  gloom = 0;
  private lamps: { readonly at: V3; readonly colour: Rgba; readonly brightness: number }[] = [];
  private readonly backdrops = new Map<LandId, Backdrop>();
  private backdrop: Backdrop | null = null;

  constructor() {
    super((id) => MESHES.get('figure', id));
    this.camera.fov = FIELD_OF_VIEW;
    this.toon.lighting.uniforms.uHaziness.value = HAZINESS;
    this.toon.lighting.uniforms.uFocus.value.set(0, 0, POOL_RADIUS);
    this.effects.add(this.ki.mesh);
  }

  goTo(land: LandId): void {
    const backdrop = this.backdrops.get(land) ?? new Backdrop(this.toon, MESHES.get('land', land));
    if (backdrop === this.backdrop) return;
    this.backdrops.set(land, backdrop);
    this.backdrop = backdrop;
    this.scenery.clear().add(backdrop.group);
    this.toon.lighting.approach(backdrop.light, 1);
  }

  /** One land has a sea, and the other stars. */
  *arrangeForWarmUp(): Generator<void> {
    for (const land of ['dawn', 'beyond'] as const) {
      this.goTo(land);
      yield* this.withFigure(aro.id);
    }
  }

  /** Lights what is near. All lamps take the colour of the brightest. */
  shine(at: V3, colour: Rgba, brightness: number): void {
    this.lamps.push({ at, colour, brightness });
  }

  override clearEffects(): void {
    super.clearEffects();
    this.ki.clear();
    this.lamps = [];
    this.gloom = 0;
  }

  override dispose(): void {
    super.dispose();
    for (const each of [...this.backdrops.values(), this.ki]) each.dispose();
  }

  protected update({ seconds, tier }: ViewFrame): number {
    const { lighting } = this.toon;
    const lamps = this.lamps.sort((a, b) => b.brightness - a.brightness);
    const [red, green, blue] = lamps[0]?.colour ?? [0, 0, 0];
    if (this.backdrop) {
      const light = this.gloom > 0 ? dimmed(this.backdrop.light, this.gloom) : this.backdrop.light;
      lighting.approach(light, 1 - Math.exp(-seconds * LIGHT_CHANGE_PER_SECOND));
      this.backdrop.thinFor(tier);
    }
    lighting.uniforms.uBlown.value += seconds;
    lighting.uniforms.uLamp.value.setRGB(red, green, blue);
    lighting.setLamps(lamps.map(({ at, brightness }) => [...at, brightness]));
    return 0;
  }
}
