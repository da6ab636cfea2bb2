import type { EndingId } from '../../../../../game/run/descent/progress/endings';

export const ENDING_NAMES: Record<EndingId, string> = {
  'loose-ends': 'Loose Ends',
  needle: 'The Needle',
  'whole-cloth': 'Whole Cloth',
};
