import { Vector4 } from 'three';
import type { Toon } from '../graphics/toon';
import type { Look } from './figure';
import type { MeshTemplate } from './mesh-template';
import type { Rig } from './rig';
import { type FigureMaterial, SkinnedFigure } from './skinned-figure';

/** It takes three draw calls: body, outline and shadow. */
function toonMaterial(toon: Toon, rig: Rig): FigureMaterial<Look> {
  const uniforms = { uWash: { value: new Vector4() }, uOpacity: { value: 1 } };
  const material = toon.figure(uniforms);
  const body = rig.meshOf(material);
  const outline = rig.meshOf(toon.outline);
  body.receiveShadow = true;
  body.customDepthMaterial = toon.figureDepth;
  body.onBeforeShadow = () => rig.template.geometry.use('coarse');
  return {
    passes: [body, outline],
    apply({ opacity, castsShadow, wash }) {
      uniforms.uWash.value.fromArray(wash);
      uniforms.uOpacity.value = opacity;
      // An outline is the body's back faces, which would show through.
      outline.visible = opacity === 1;
      body.castShadow = castsShadow && opacity > 0.6;
    },
    dispose: () => material.dispose(),
  };
}

export function toonFigure(template: MeshTemplate, toon: Toon): SkinnedFigure<Look> {
  return new SkinnedFigure(template, (rig) => toonMaterial(toon, rig));
}
