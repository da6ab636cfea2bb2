import './status.css';
import { fighterById } from '../../../../../game/run/content/fighters/roster';
import type { Descent } from '../../../../../game/run/descent/descent';
import { Portrait } from '../../screens/widgets';
import { RelicTray } from './relic-tray';
import { ResolvePips } from './resolve-pips';

const LOW_HEALTH_SHARE = 1 / 3;

/** All that the player carries. It keeps to the right of whatever holds it. */
export function Status({ descent }: { descent: Descent }) {
  const { hp, maxHp, sparks, resolve, relics } = descent;
  const fighter = fighterById(descent.fighterId);
  return (
    <section class="descent-status" aria-label="Your run">
      <div class="status-vitals">
        <Portrait fighter={fighter} />
        <strong>{fighter.name}</strong>
        <span class="status-health">
          <strong>{hp}</strong> / {maxHp}
        </span>
        <i
          class="slant-bar"
          data-low={hp < maxHp * LOW_HEALTH_SHARE}
          style={{ '--level': hp / maxHp }}
        />
        <ResolvePips resolve={resolve} />
      </div>
      <p class="status-sparks">
        <strong key={sparks}>{sparks}</strong> <small>Sparks</small>
      </p>
      <RelicTray relics={relics} />
    </section>
  );
}
