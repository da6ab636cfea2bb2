import { add, normalise, type V3, ZERO } from '../../../game/body/vector';

export function spread(reach: number): number {
  return (Math.random() * 2 - 1) * reach;
}

export function anyWay(bias: V3 = ZERO): V3 {
  return normalise(add([spread(1), spread(1), spread(1)], bias));
}
