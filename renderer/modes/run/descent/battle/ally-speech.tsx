import type { Battle } from '../../../../../game/run/descent/battle';
import { findFoe } from '../../../../../game/run/descent/content/bestiary';
import { allyAtHand } from '../../../../../game/run/descent/rules/allies';
import { useApp, useGraphics } from '../../../../ui/app';
import { Bubble } from '../parts/bubble';
import { allySpotIn } from '../scene/layout';
import { isAllySpeaking } from './standing';

/** What a spared foe says as it joins a boss's wave. */
export function AllySpeech({ battle }: { battle: Battle }) {
  const { flat } = useGraphics();
  const { input } = useApp();
  const id = allyAtHand(battle);
  const ally = findFoe(id);
  if (!ally?.rally || !isAllySpeaking(battle)) return null;
  const { x, y, size } = allySpotIn(flat.camera.right, input.device.value === 'touch');
  return (
    <div class="ally-speech" style={{ '--ally-x': x, '--ally-top': y + size / 2 }}>
      <Bubble key={id} speaker={ally.fighter} side="down">
        {ally.rally}
      </Bubble>
    </div>
  );
}
