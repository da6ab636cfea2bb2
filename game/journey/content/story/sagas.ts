import type { Saga, Stage } from '../../stage';
import { BEYOND } from './beyond';
import { DAWN } from './dawn';
import { ZENITH } from './zenith';

export const SAGAS: readonly Saga[] = [DAWN, ZENITH, BEYOND];
export const STAGES: readonly Stage[] = SAGAS.flatMap(({ stages }) => stages);

export function sagaOf(stage: Stage): Saga {
  return SAGAS.find(({ stages }) => stages.includes(stage)) ?? DAWN;
}
