import { DRESS } from './dress';
import { LOST_PROPERTY } from './lost-property';
import { PARTY } from './party';
import { SEE_SAW } from './see-saw';
import { SEEKER } from './seeker';

export const PLAYGROUND_PICTURES = { ...DRESS, ...LOST_PROPERTY, ...SEE_SAW, ...SEEKER, ...PARTY };
