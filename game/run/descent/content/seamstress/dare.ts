import type { Dare } from '../../dare';

export const eyeOfTheNeedle: Dare = {
  id: 'thread',
  goal: 'Let nothing touch you.',
  needed: 0,
  patience: 0,
  judge({ state }, dare) {
    if (state.wasTouched) dare.slack = -1;
  },
};
