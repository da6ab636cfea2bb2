import {
  Group,
  type IUniform,
  type Object3D,
  OrthographicCamera,
  Scene,
  type WebGLRenderer,
} from 'three';
import type { Point } from '../../../game/core/maths';
import { Emitter } from '../../platform/emitter';
import { Backdrop, type BackdropLook } from './backdrop';
import { Motes } from './motes';
import { rgb } from './palette';
import type { View, ViewFrame, Viewport } from './view';

/** The part of the world that must be seen whole, and the part of the window that is free for it. */
export interface Framing {
  readonly width: number;
  readonly height: number;
  readonly centreY: number;
  readonly cell: Pick<DOMRect, 'left' | 'top' | 'width' | 'height'>;
}

const MENU_FRAMING = { width: 9, height: 13.4, centreY: 0 };

/** The neon scene, seen straight on: behind every menu, and where Run is played. */
export class FlatView implements View {
  readonly scene = new Scene();
  readonly camera = new OrthographicCamera(-1, 1, 1, -1, -1, 1);
  /** World units per device pixel, which shaders smooth their edges by. */
  readonly pixel: IUniform<number> = { value: 1 };
  readonly actors = new Group();
  readonly refitted = new Emitter();
  /** CSS pixels per world unit. */
  scale = 1;
  /** An actor that covers the whole window, so that the backdrop and motes need not be drawn. */
  scenery: Object3D | null = null;
  private readonly backdrop = new Backdrop(this.pixel);
  private readonly motes = new Motes(this.pixel);
  private viewport: Viewport = { width: 1, height: 1, pixelRatio: 1 };
  private framing: Framing | null = null;

  constructor() {
    // `jolt` keeps its matrices, which three would otherwise invert in every frame.
    this.camera.matrixWorldAutoUpdate = false;
    this.scene.add(this.backdrop.mesh, this.motes.batch.mesh, this.actors);
  }

  /** Later actors are drawn over earlier ones. */
  add(...actors: Object3D[]): void {
    this.actors.add(...actors);
  }

  dress(look: BackdropLook): void {
    this.backdrop.show(look);
    this.motes.dress(rgb(look.left), rgb(look.right));
    this.motes.clearance = look.radius * 0.75;
  }

  /** The page owns the layout and the camera follows, so the HUD can never cover the action. */
  frame(framing: Framing | null): void {
    this.framing = framing;
    this.resize(this.viewport);
  }

  resize(viewport: Viewport): void {
    const { camera } = this;
    const whole = { left: 0, top: 0, ...viewport };
    const { width, height, centreY, cell } = this.framing ?? { ...MENU_FRAMING, cell: whole };
    this.viewport = viewport;
    this.scale = Math.max(1, Math.min(cell.width / width, cell.height / height));
    this.pixel.value = 1 / (this.scale * viewport.pixelRatio);
    camera.left = -(cell.left + cell.width / 2) / this.scale;
    camera.top = centreY + (cell.top + cell.height / 2) / this.scale;
    camera.right = camera.left + viewport.width / this.scale;
    camera.bottom = camera.top - viewport.height / this.scale;
    camera.updateProjectionMatrix();
    this.backdrop.fit(camera);
    this.refitted.emit();
  }

  /** Moves the whole picture, for a shake. */
  jolt({ x, y }: Point): void {
    const { camera } = this;
    if (x === camera.position.x && y === camera.position.y) return;
    camera.position.set(x, y, 0);
    camera.matrixWorld.makeTranslation(x, y, 0);
    camera.matrixWorldInverse.makeTranslation(-x, -y, 0);
  }

  toWorld(x: number, y: number): Point {
    return { x: this.camera.left + x / this.scale, y: this.camera.top - y / this.scale };
  }

  toScreen(x: number, y: number): Point {
    return { x: (x - this.camera.left) * this.scale, y: (this.camera.top - y) * this.scale };
  }

  draw(renderer: WebGLRenderer, { seconds, tier, reducesMotion }: ViewFrame): void {
    const motion = tier === 'high' ? 'drift' : 'ease';
    const showsBackdrop = !this.scenery || !this.actors.visible;
    this.backdrop.mesh.visible = showsBackdrop;
    this.motes.batch.mesh.visible = showsBackdrop;
    if (showsBackdrop) {
      this.backdrop.update(renderer, seconds, reducesMotion ? 'none' : motion);
      this.motes.update(reducesMotion ? 0 : seconds, this.camera);
    }
    renderer.render(this.scene, this.camera);
  }
}
