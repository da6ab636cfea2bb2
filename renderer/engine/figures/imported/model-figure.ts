import {
  Color,
  Group,
  type Material,
  Matrix3,
  type Mesh,
  type Object3D,
  SkinnedMesh,
  Texture,
  Vector4,
} from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { Posed } from '../../../../game/body/animator';
import type { Side } from '../../../../game/body/skeleton';
import type { V3 } from '../../../../game/body/vector';
import type { Uniforms } from '../../graphics/material';
import type { Toon } from '../../graphics/toon';
import type { AnimationState } from '../animation-state';
import type { Figure, Look } from '../figure';
import { handOf, meshesIn, propsOf } from './anatomy';
import type { ClipChoices } from './clip-match';
import { ClipPlayer } from './clip-player';
import { inHands } from './held-weapon';
import { type Model, materialsOf } from './model';

/** What the player has chosen for one model. */
export interface Fitting {
  readonly clips: ClipChoices;
  /** Which of the things in its hands are shown, by name. */
  readonly props: Partial<Record<string, boolean>>;
}

/** Our own costumes are no brighter, and the light is set for them. */
const BRIGHTEST = 0.72;

function isCutOut({ alphaTest, transparent }: Material): boolean {
  return alphaTest > 0 || transparent;
}

/** Keeps a material's colours, and lights them as ours are lit. */
function toToon(source: Material, { geometry }: Mesh, toon: Toon, shared: Uniforms): Material {
  const colour = 'color' in source && source.color instanceof Color ? source.color : new Color();
  const map = 'map' in source && source.map instanceof Texture ? source.map : null;
  map?.updateMatrix();
  const uniforms = {
    ...shared,
    uPaint: { value: colour.clone().multiplyScalar(BRIGHTEST) },
    uSkin: { value: map },
    uSkinFit: { value: map?.matrix ?? new Matrix3() },
    uCutOff: { value: isCutOut(source) ? source.alphaTest || 0.3 : -1 },
  };
  const material = toon.figure(uniforms, { IMPORTED: true, ...(map && { TEXTURED: true }) });
  material.vertexColors = source.vertexColors && 'color' in geometry.attributes;
  return material;
}

/** One copy of a player's model. `weapons` is a figure of what it carries, if it carries ours. */
export class ModelFigure implements Figure {
  readonly object = new Group();
  readonly body: Object3D;
  private readonly meshes: Mesh[];
  private readonly outlines: Mesh[];
  private readonly player: ClipPlayer;
  private readonly hands: Partial<Record<Side, Object3D>>;
  private readonly uniforms = { uWash: { value: new Vector4() }, uOpacity: { value: 1 } };

  constructor(
    model: Model,
    fitting: Fitting,
    toon: Toon,
    private readonly weapons: Figure | null,
  ) {
    this.body = clone(model.root);
    this.player = new ClipPlayer(this.body, model, fitting.clips);
    this.hands = { L: handOf(this.body, 'L'), R: handOf(this.body, 'R') };
    for (const { object, isShown } of propsOf(this.body))
      object.visible = fitting.props[object.name] ?? isShown;
    this.meshes = meshesIn(this.body);
    // A cut-out's outline would be that of the whole card.
    this.outlines = this.meshes
      .filter((mesh) => !materialsOf(mesh).some(isCutOut))
      .map((mesh) => outline(mesh, toon));
    for (const mesh of this.meshes) {
      const materials = materialsOf(mesh).map((each) => toToon(each, mesh, toon, this.uniforms));
      mesh.material = Array.isArray(mesh.material) ? materials : materials[0];
      mesh.customDepthMaterial = toon.figureDepth;
      mesh.receiveShadow = true;
      // Its bounds are those of the pose that it rests in.
      mesh.frustumCulled = false;
    }
    this.object.add(this.body, ...(weapons ? [weapons.object] : []));
  }

  show(posed: Posed, look: Look, seconds: number, wind: V3, animation?: AnimationState): void {
    const { opacity, castsShadow, wash } = look;
    this.body.position.set(...posed.place.at);
    this.body.rotation.y = animation?.yaw ?? 0;
    if (animation) this.player.play(animation, seconds);
    this.uniforms.uWash.value.set(...wash);
    this.uniforms.uOpacity.value = opacity;
    for (const mesh of this.meshes) mesh.castShadow = castsShadow && opacity > 0.6;
    for (const mesh of this.outlines) mesh.visible = opacity === 1;
    if (!this.weapons) return;
    this.body.updateMatrixWorld();
    this.weapons.show(inHands(posed, this.hands), look, seconds, wind);
  }

  resetRibbons(): void {
    this.weapons?.resetRibbons();
  }

  dispose(): void {
    this.object.removeFromParent();
    this.weapons?.dispose();
    for (const mesh of this.meshes) {
      for (const material of materialsOf(mesh)) material.dispose();
      if (mesh instanceof SkinnedMesh) mesh.skeleton.dispose();
    }
  }
}

/** A twin of the mesh, as its child, so that it goes and hides wherever the mesh does. */
function outline(mesh: Mesh, toon: Toon): Mesh {
  const twin = Object.assign(mesh.clone(false), { name: '', frustumCulled: false, visible: true });
  twin.material = toon.importedOutline;
  twin.position.setScalar(0);
  twin.quaternion.identity();
  twin.scale.setScalar(1);
  mesh.add(twin);
  return twin;
}
