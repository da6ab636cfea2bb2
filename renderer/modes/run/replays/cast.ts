import type { FightInfo } from '../../../../game/run/simulation/render-state';
import { DESIGNS } from '../art/figure';

/** A replay from a later version may star a fighter who cannot be drawn yet. */
export function objectionToCast({ player, enemy, partner }: FightInfo): string | null {
  const stranger = [player, enemy, partner].find(
    (figure) => figure && !Object.hasOwn(DESIGNS, figure.id),
  );
  return stranger ? `this version has no fighter called ${stranger.name}` : null;
}
