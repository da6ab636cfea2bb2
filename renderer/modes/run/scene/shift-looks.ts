import type { SoulShift } from '../../../../game/run/pattern';

export const SHIFT_LOOKS: Record<SoulShift, { name: string; colour: string; hint: string }> = {
  weight: { name: 'Weight', colour: '#4d8dff', hint: 'Up jumps. Hold it to go higher.' },
  rails: { name: 'Rails', colour: '#b78cff', hint: 'Up and down hop between lanes.' },
  guard: { name: 'Guard', colour: '#6dffc4', hint: 'Steer to turn the shield, and block.' },
  twin: { name: 'Twin', colour: '#ffd35a', hint: 'Your mirror image must survive too.' },
};
