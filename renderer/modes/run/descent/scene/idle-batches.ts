import type { FlatQuads } from '../../../../engine/graphics/flat-quads';

/** Hides those of some batches that are empty, which three would still bind and upload. */
export class IdleBatches {
  /** The first frame shows them all, so that their shaders are compiled before the fight. */
  private isFirstFrame = true;

  constructor(private readonly batches: readonly FlatQuads[]) {}

  hide(): void {
    for (let index = 0; index < this.batches.length; index++) {
      const { mesh } = this.batches[index];
      mesh.visible = this.isFirstFrame || mesh.geometry.instanceCount > 0;
    }
    this.isFirstFrame = false;
  }
}
