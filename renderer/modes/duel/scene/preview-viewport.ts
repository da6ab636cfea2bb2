import {
  type Box3,
  Group,
  Matrix4,
  Mesh,
  type PerspectiveCamera,
  PlaneGeometry,
  type ShaderMaterial,
  Vector3,
  Vector4,
} from 'three';
import type { Equipped } from '../../../../game/duel/outfit';
import { Strokes } from '../../../engine/effects/strokes';
import { SEE_THROUGH } from '../../../engine/graphics/toon';
import type { ViewFrame, Viewport } from '../../../engine/graphics/view';
import { type ArenaLighting, IN_ORDER } from '../arenas/arena-lighting';
import { MESHES } from '../meshes/meshes';
import fragment from '../shaders/alcove.frag?raw';
import vertex from '../shaders/alcove.vert?raw';
import { figureIdOf } from '../wardrobe/recipe';
import { HUES } from './colours';
import { drawFlourish, PreviewActor } from './preview-actor';
import type { Silhouette, SilhouetteLayers, SilhouetteLook } from './silhouette';

/** A fighter to be drawn in a box on the page. */
export interface Preview {
  readonly equipped: Equipped;
  readonly side: 'player' | 'foe';
  readonly framing: 'hero' | 'whole';
  /** From 0 to 1. */
  readonly pan: number;
  /** In CSS pixels. */
  readonly box: Pick<DOMRect, 'left' | 'top' | 'width' | 'height'>;
}

/** In metres: the floor that shows beneath the feet, and the least that a box holds. */
const FLOOR_METRES = 0.3;
const LEAST = { width: 1.7, top: 2.08 } as const;
const MARGIN_METRES = 0.07;
/** At full pan, the hero is this much larger and has turned this far, in radians. */
const PAN = { zoom: 0.16, turn: 0.55 } as const;
/** The preview's floor is seen from a little above: its far side rises by this much a metre. */
const FLOOR_RISE = 0.13;
const RIM_PIXELS = { hero: 2.6, whole: 1.8 } as const;

/** A fighter in a lit alcove, drawn flat into a box on the screen, wherever the camera is. */
export class PreviewViewport {
  readonly object = Object.assign(new Group(), { matrixAutoUpdate: false, visible: false });
  /** Null while the preview is free. */
  read: (() => Preview) | null = null;
  private readonly uniforms = {
    uHue: { value: new Vector3() },
    uBounds: { value: new Vector4() },
    uIsHero: { value: 0 },
    uPan: { value: 0 },
  };
  private readonly alcove: Mesh<PlaneGeometry, ShaderMaterial>;
  private readonly strokes: Strokes;
  private shown: {
    key: string;
    silhouette: Silhouette;
    actor: PreviewActor;
    bounds: Box3;
  } | null = null;

  /** The figure that was last asked of the worker. */
  private ordered = '';

  constructor(
    lighting: ArenaLighting,
    private readonly layers: SilhouetteLayers,
    private readonly report: (error: unknown) => void,
  ) {
    const { toon } = lighting;
    const material = toon.material(vertex, fragment, {
      ...SEE_THROUGH,
      ...IN_ORDER,
      uniforms: this.uniforms,
    });
    this.alcove = Object.assign(new Mesh(new PlaneGeometry(2, 2), material), {
      frustumCulled: false,
    });
    this.strokes = new Strokes(toon, true);
    this.object.add(this.alcove, layers.reflections, layers.bodies, this.strokes.mesh);
  }

  update(
    camera: PerspectiveCamera,
    viewport: Viewport,
    { seconds, reducesMotion }: ViewFrame,
  ): void {
    const preview = this.read?.();
    const shown = preview && isInView(preview.box, viewport) ? this.prepare(preview) : null;
    this.object.visible = shown !== null;
    if (!preview || !shown) return;
    const { actor, silhouette, bounds } = shown;
    const { side, framing, box } = preview;
    const pan = reducesMotion ? 0 : preview.pan;
    const isHero = framing === 'hero';
    const hue = HUES[side === 'player' ? 0 : 1];

    const fit = fitInto(bounds, box, 1 + pan * PAN.zoom);
    // The hero and the foe face left.
    const mirror = isHero || side === 'foe' ? -1 : 1;
    this.object.matrix.copy(flatInto(camera, viewport, box, fit, mirror));
    this.object.matrixWorldNeedsUpdate = true;
    this.uniforms.uBounds.value.set(
      fit.x,
      fit.y,
      box.width / 2 / fit.pixels,
      box.height / 2 / fit.pixels,
    );
    this.uniforms.uHue.value.set(...hue);
    this.uniforms.uIsHero.value = Number(isHero);
    this.uniforms.uPan.value = pan;
    actor.pose(
      silhouette,
      lookOf(preview, fit.pixels),
      reducesMotion ? 0 : seconds,
      pan * PAN.turn,
    );
    this.strokes.clear();
    if (isHero) drawFlourish(this.strokes, actor.clock, hue);
  }

  close(): void {
    this.read = null;
    this.release();
  }

  dispose(): void {
    this.close();
    for (const each of [this.strokes, this.alcove.geometry, this.alcove.material]) each.dispose();
  }

  /** Until a new figure has been built, the last one stays. */
  private prepare(preview: Preview) {
    const { equipped, side, framing } = preview;
    const id = figureIdOf(equipped, side);
    const key = `${id} ${framing}`;
    if (this.shown?.key === key) return this.shown;
    if (!MESHES.has(['figure', id])) {
      if (this.ordered !== id) MESHES.preload([['figure', id]]).catch(this.report);
      this.ordered = id;
      return this.shown;
    }
    this.release();
    const silhouette = this.layers.borrow(id);
    const actor = new PreviewActor(equipped, framing);
    actor.settle(silhouette, lookOf(preview, 1));
    this.shown = { key, silhouette, actor, bounds: silhouette.measure() };
    return this.shown;
  }

  private release(): void {
    this.layers.giveBack(this.shown?.silhouette);
    this.shown = null;
    this.ordered = '';
  }
}

function lookOf({ side, framing }: Preview, pixelsPerMetre: number): SilhouetteLook {
  return {
    hue: HUES[side === 'player' ? 0 : 1],
    bearing: framing === 'hero' ? -1.1 : -0.6,
    rimMetres: RIM_PIXELS[framing] / pixelsPerMetre,
    rim: 1.1,
    trim: 1,
    edge: 1,
    blaze: 0,
    reflectedMetres: FLOOR_METRES * 1.5,
    detail: 'fine',
  };
}

function isInView({ left, top, width, height }: Preview['box'], viewport: Viewport): boolean {
  const isAcross = width > 0 && left < viewport.width && left + width > 0;
  return isAcross && height > 0 && top < viewport.height && top + height > 0;
}

/** The point at the centre of the box, in metres, and how many pixels a metre is. */
interface Fit {
  readonly x: number;
  readonly y: number;
  readonly pixels: number;
}

function fitInto({ min, max }: Box3, box: Preview['box'], zoom: number): Fit {
  const top = Math.max(LEAST.top, max.y + MARGIN_METRES);
  const width = Math.max(LEAST.width, max.x - min.x + MARGIN_METRES * 2);
  const pixels = Math.min(box.width / width, box.height / (top + FLOOR_METRES));
  // The body is as near the centre as its weapon allows.
  const slack = box.width / pixels / 2 - MARGIN_METRES;
  const x = Math.min(Math.max(0, max.x - slack), min.x + slack);
  return { x, y: (top - FLOOR_METRES) / 2, pixels: pixels * zoom };
}

/** Places metres straight onto the screen, nearer than any scenery, by undoing the camera. */
function flatInto(
  camera: PerspectiveCamera,
  viewport: Viewport,
  box: Preview['box'],
  { x, y, pixels }: Fit,
  mirror: number,
): Matrix4 {
  const [across, up] = [(2 * pixels * mirror) / viewport.width, (2 * pixels) / viewport.height];
  const centreX = (2 * box.left + box.width) / viewport.width - 1;
  const centreY = 1 - (2 * box.top + box.height) / viewport.height;
  // biome-ignore format: a matrix reads by rows.
  return new Matrix4().set(
    across, 0, 0, centreX - x * across,
    0, up, -FLOOR_RISE * up, centreY - y * up,
    0, 0, -0.1, -0.5,
    0, 0, 0, 1,
  ).premultiply(camera.projectionMatrixInverse).premultiply(camera.matrixWorld);
}
