export const FAMILY_LOOKS = {
  nerve: { name: 'Nerve', colour: '#ff4fa3' },
  tempo: { name: 'Tempo', colour: '#ffd35a' },
  scars: { name: 'Scars', colour: '#ff5a4d' },
  orbit: { name: 'Orbit', colour: '#6fa8ff' },
  shift: { name: 'Shift', colour: '#2fe4ff' },
  curse: { name: 'Curse', colour: '#b48cff' },
  keepsake: { name: 'Keepsake', colour: '#7dffb4' },
};
