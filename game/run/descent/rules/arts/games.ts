import type { ArtGame, ArtKind } from '../../art';
import { arrows } from './arrows';
import { beats } from './beats';
import { charge } from './charge';
import { cross } from './cross';
import { gather } from './gather';
import { mark } from './mark';

export const ART_GAMES: Record<ArtKind, ArtGame> = { charge, beats, mark, arrows, gather, cross };
