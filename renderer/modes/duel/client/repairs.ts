import type { Repair } from '../../../../game/duel/progress/api';

export const REPAIRS: Record<Repair['from'], string> = {
  backup:
    'The file that holds Duel’s fighters was damaged. It is set aside, and the newest good backup was loaded.',
  scratch:
    'The file that holds Duel’s fighters was damaged, and there was no good backup. It is set aside, not deleted.',
};
