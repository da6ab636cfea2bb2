// What she and her gown are made of, under the cold light of her halo.
import type { Glaze } from '../kit/sculpt';

export const IVORY: Glaze = {
  colour: '#fff2e2',
  shadows: ['#40205c', '#9468a0', '#e4c4c8'],
  rim: '#ece4ff',
  gleam: '#fffaf4',
  glare: '#ff8cc0',
};
export const ROUGE: Glaze = {
  colour: '#c81034',
  shadows: ['#381038', '#803060', '#c890a8'],
  rim: '#a01030',
  gleam: '#ffb8c0',
};
export const SATIN: Glaze = {
  colour: '#a00c28',
  shadows: ['#180830', '#482050', '#8c6080'],
  rim: '#f0a0c0',
  gleam: '#d02c38',
  glare: '#981450',
};
export const BULLION: Glaze = {
  colour: '#ffc858',
  shadows: ['#401828', '#905038', '#d8a080'],
  rim: '#fff0c0',
  gleam: '#fffef0',
};
export const STEEL: Glaze = {
  colour: '#dce8ff',
  shadows: ['#1c1840', '#484c88', '#a0a8d0'],
  rim: '#ffffff',
  gleam: '#ffffff',
};
export const LACQUER: Glaze = {
  colour: '#241434',
  shadows: ['#181028', '#483860', '#9888b0'],
  rim: '#b8b0ff',
  gleam: '#6858a0',
  glare: '#f03c98',
};
