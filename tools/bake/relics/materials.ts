import { dyed, tone } from '../kit/palette';

export const IVORY = tone('#f6e7c8', '#b08f98', '#ffffff', '#ffc98f');
export const GILT = tone('#ffc84f', '#c2602a', '#fff6c8', '#ffdf8a');
export const SILVER = tone('#dde3ff', '#7076b8', '#ffffff', '#a9c8ff');
export const LEAD = tone('#8493bd', '#3d4474', '#d5e6ff', '#5fb8d8');
export const WOOD = tone('#b8553a', '#672540', '#ffb98a', '#d9743f');
export const EBONY = tone('#3b2466', '#1d1040', '#a88cff', '#5a2f86');
export const BLOOD = tone('#f5364a', '#951244', '#ffb0a0', '#ff7a52');
export const CORK = tone('#dba56c', '#94553f', '#ffe6b8', '#e8b070');
export const VELVET = dyed('#b01e62');
export const ENAMEL = tone('#28b4b8', '#1a5484', '#c8fff0', '#58e0c0');
export const SOUL = '#2fe4ff';
export const PURE = '#ffffff';
export const NIGHT = '#170c33';
