import { type SceneLayout, WHOLE } from '../../../renderer/modes/run/descent/event/scene-layout';
import type { Picture } from '../kit/picture';

/** A picture for each piece of a scene, named `<scene>-<piece>`. */
export function scenePictures<Name extends string>(
  scene: string,
  { pieces }: SceneLayout<Name>,
  drawings: Record<Name, () => void>,
): Record<string, Picture> {
  const pictures = (Object.keys(pieces) as Name[]).map((name): [string, Picture] => [
    `${scene}-${name}`,
    {
      box: pieces[name].box,
      density: pieces[name] === WHOLE ? 1.5 : 1.75,
      quality: 0.82,
      draw: drawings[name],
    },
  ]);
  return Object.fromEntries(pictures);
}
