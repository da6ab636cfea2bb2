import type { Saga, Stage } from '../stage';
import { BEYOND } from './story/beyond';
import { DAWN } from './story/dawn';
import { ZENITH } from './story/zenith';

export const SAGAS: readonly Saga[] = [DAWN, ZENITH, BEYOND];
export const STAGES: readonly Stage[] = SAGAS.flatMap(({ stages }) => stages);

export function sagaOf(stage: Stage): Saga {
  return SAGAS.find(({ stages }) => stages.includes(stage)) ?? DAWN;
}
