import type { ComponentChildren } from 'preact';
import type { Battle, Side } from '../../../game/run/battle-state';
import { useControlLabels } from '../../ui/help-line';
import { RUN_HELP } from '../controls';
import { enemyAccent } from '../scene/battle-cast';
import { Portrait, StatList } from '../screens/widgets';
import type { HudProps } from './hud';

interface CardProps {
  side: Side;
  hp: number;
  accent: string;
  class: string;
  children: ComponentChildren;
}

function Card({ side: { fighter, stats }, hp, accent, class: className, children }: CardProps) {
  return (
    <section
      class={`card panel ${className}`}
      style={{ '--accent': accent, '--hp': hp / stats.hp }}
      aria-label={fighter.name}
    >
      <Portrait fighter={fighter} accent={accent} />
      <h2>{fighter.name}</h2>
      <p class="hp">
        <b>{hp}</b>/{stats.hp} HP
      </p>
      <div class="health" />
      <StatList stats={stats} withHp={false} />
      <p class="tags">{children}</p>
    </section>
  );
}

function SpecialTag({ battle: { player, state } }: { battle: Battle; outline: string }) {
  const { confirm } = useControlLabels(RUN_HELP);
  const { name, ability } = player.fighter.special;
  const isSpent = state.specialSpent || state.abilityCooldown > 0;
  return (
    <span class={isSpent ? 'spent' : 'ready'}>
      {ability && !isSpent && <kbd>{confirm}</kbd>} {name}
    </span>
  );
}

export function PlayerCard({ session: { battle }, outline }: HudProps) {
  return (
    <Card
      class="player"
      side={battle.player}
      hp={battle.state.playerHp}
      accent={battle.player.fighter.accent}
    >
      <SpecialTag battle={battle} outline={outline} />
    </Card>
  );
}

export function EnemyCard({ session: { battle } }: HudProps) {
  const { phase, enemyHp } = battle.state;
  return (
    <Card class="enemy" side={battle.enemy} hp={enemyHp} accent={enemyAccent(battle)}>
      <span>Difficulty {battle.setup.difficulty}</span>{' '}
      <span class={phase === 2 ? 'phase shifted' : 'phase'}>Phase {phase}</span>
    </Card>
  );
}
