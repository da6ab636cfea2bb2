// Saves from along the way, as the sensible bot would have them.

import { STAGES } from '../../../game/journey/content/story/sagas';
import { progressOf, withProgress } from '../../../game/journey/progress/campaign';
import type { Progress } from '../../../game/journey/progress/journey-section';
import type { Save } from '../../../game/profile/save';
import { playCampaign } from '../../balance/journey-campaign';

let campaign: ReturnType<typeof playCampaign> | undefined;

/** Just before the first try at a stage, counted from 1. */
export function saveBefore(number: number, changes: Partial<Progress> = {}): Save {
  campaign ??= playCampaign(1);
  const save =
    campaign.fought.find(({ stage }) => stage === STAGES[number - 1])?.save ?? campaign.save;
  return withProgress(save, { ...progressOf(save), untold: null, ...changes });
}
