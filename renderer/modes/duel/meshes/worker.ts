import { serveMeshes } from '../../../engine/graphics/mesh-cache';
import { BUILDERS } from './builders';

serveMeshes(BUILDERS);
