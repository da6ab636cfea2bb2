import './title-card.css';
import { useEffect, useState } from 'preact/hooks';
import { STAIR } from '../../../../../game/run/descent/act';
import { actOf } from '../../../../../game/run/descent/content/acts';
import type { Descent } from '../../../../../game/run/descent/descent';
import { ACT_DRESS } from '../parts/act-dress';
import { Amounts } from '../relics/relic-line';

const SHOWN_MS = 4200;

interface TitleCardProps {
  descent: Descent;
  /** By the stair from the act above, if there is one. */
  healed: number | undefined;
  isDismissed: boolean;
}

/** Names an act at its gate. It takes no press, and leaves every landing in sight. */
export function TitleCard({ descent, healed, isDismissed }: TitleCardProps) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  const { id, name } = actOf(descent);
  return (
    <div class="title-card" role="status" data-gone={isOver || isDismissed}>
      <p class="eyebrow">Act {descent.act + 1}</p>
      <strong>{name}</strong>
      <div>
        <p>{ACT_DRESS[id].motto}</p>
        {healed !== undefined && (
          <p class="relic-line">
            <Amounts>{`The stair heals ${healed} health. Your maximum rises by ${STAIR.maxHp}.`}</Amounts>
          </p>
        )}
      </div>
    </div>
  );
}
