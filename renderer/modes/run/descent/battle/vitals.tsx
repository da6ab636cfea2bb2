import '../parts/status.css';
import type { Battle } from '../../../../../game/run/descent/battle';
import { useControlLabels } from '../../../../ui/help-line';
import { RUN_HELP } from '../../input/controls';
import { Portrait } from '../../screens/widgets';
import { ResolvePips } from '../parts/resolve-pips';
import { readyAbility } from './standing';

const LOW_HEALTH_SHARE = 1 / 3;

function Ability({ battle }: { battle: Battle }) {
  const { confirm } = useControlLabels(RUN_HELP);
  const ready = readyAbility(battle);
  const slot = ready >= 0 ? ready : battle.effects.findIndex(({ effect }) => effect.ability);
  if (slot < 0) return null;
  const { name } =
    battle.relics.find((held) => held.slot === slot)?.relic ?? battle.player.fighter.special;
  return (
    <p class="ability" data-ready={ready >= 0}>
      <kbd>{confirm}</kbd> {name}
    </p>
  );
}

export function Vitals({ battle }: { battle: Battle }) {
  const { fighter, stats } = battle.player;
  const { playerHp, resolve, shields } = battle.state;
  const level = playerHp / stats.hp;
  return (
    <section class="battle-vitals" aria-label={fighter.name}>
      <Ability battle={battle} />
      <div class="status-vitals">
        <Portrait fighter={fighter} />
        <strong>{fighter.name}</strong>
        <span class="status-health">
          {shields > 0 && (
            <b class="shields" role="img" aria-label={`Shields: ${shields}`}>
              {shields}
            </b>
          )}
          <strong>{playerHp}</strong> / {stats.hp}
        </span>
        <i
          class="slant-bar lagging"
          data-low={level < LOW_HEALTH_SHARE}
          style={{ '--level': level }}
        />
        <ResolvePips resolve={resolve} />
      </div>
    </section>
  );
}
