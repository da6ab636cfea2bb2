import { type Atlas, ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import { at, inside } from '../kit/paint';
import { box } from '../kit/paths';
import type { Picture } from '../kit/picture';

export function atlas<Name extends string>(
  { parts, width, height }: Atlas<Name>,
  drawings: Record<Name, () => void>,
): Picture {
  const draw = () => {
    for (const name of Object.keys(parts) as Name[]) {
      const { left, top, box: kept } = parts[name];
      at(left - kept[0], top - kept[1], 0, 1, () => inside(box(...kept), drawings[name]));
    }
  };
  return { box: [0, 0, width, height], density: 1.8, quality: 0.92, draw };
}

export const room = (draw: () => void, kept = ROOM_BOX): Picture => ({
  box: kept,
  density: 1.5,
  quality: 0.86,
  draw,
});
