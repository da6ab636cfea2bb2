// What she and her horses are made of.
import type { Glaze } from '../kit/sculpt';

export const CHINA: Glaze = {
  colour: '#fff0e6',
  shadows: ['#48204c', '#98608c', '#e4bcc4'],
  rim: '#ffc0a0',
  gleam: '#ffffff',
};
export const LIT_CHINA: Glaze = { ...CHINA, glare: '#e4fc90' };
export const BRASS: Glaze = {
  colour: '#e8a850',
  shadows: ['#381420', '#84403c', '#c89080'],
  rim: '#ffb888',
  gleam: '#fffce8',
};
export const LACQUER: Glaze = {
  colour: '#d81c40',
  shadows: ['#381038', '#783868', '#c098b0'],
  rim: '#ff8468',
  gleam: '#ffd8d0',
};
export const TRESSES: Glaze = {
  colour: '#300c1e',
  shadows: ['#302040', '#585070', '#a098b0'],
  rim: '#c83c40',
  gleam: '#a04858',
};
export const TAFFETA: Glaze = {
  colour: '#182c40',
  shadows: ['#302038', '#584868', '#a098b0'],
  rim: '#f06858',
  gleam: '#406078',
};
export const SATIN: Glaze = {
  colour: '#1c6470',
  shadows: ['#281838', '#504870', '#9898b8'],
  rim: '#ff9070',
  gleam: '#58b0ac',
  glare: '#c89050',
};
