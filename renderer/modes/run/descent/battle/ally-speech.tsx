import type { Battle } from '../../../../../game/run/descent/battle';
import { findFoe } from '../../../../../game/run/descent/content/bestiary';
import { allyAtHand } from '../../../../../game/run/descent/rules/allies';
import { Bubble } from '../parts/bubble';
import { isAllySpeaking } from './standing';

/** What a spared foe says as it joins a boss's wave. */
export function AllySpeech({ battle }: { battle: Battle }) {
  const id = allyAtHand(battle);
  const ally = findFoe(id);
  if (!ally?.rally || !isAllySpeaking(battle)) return null;
  return (
    <Bubble key={id} speaker={ally.fighter} side="down" class="ally-speech">
      {ally.rally}
    </Bubble>
  );
}
