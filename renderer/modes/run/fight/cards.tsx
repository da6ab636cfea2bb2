import type { ComponentChildren } from 'preact';
import type { Bill } from '../../../../game/run/simulation/picture';
import { useControlLabels } from '../../../ui/help-line';
import { RUN_HELP } from '../input/controls';
import { enemyAccent, type Show } from '../scene/show';
import { Portrait, StatList } from '../screens/widgets';

interface CardProps {
  side: Bill['player' | 'enemy'];
  hp: number;
  accent: string;
  class: string;
  children: ComponentChildren;
}

function Card({ side, hp, accent, class: className, children }: CardProps) {
  const { name, stats } = side;
  return (
    <section
      class={`card panel ${className}`}
      style={{ '--accent': accent, '--hp': hp / stats.hp }}
      aria-label={name}
    >
      <Portrait fighter={side} accent={accent} />
      <h2>{name}</h2>
      <p class="hp">
        <b>{hp}</b>/{stats.hp} HP
      </p>
      <div class="health" />
      <StatList stats={stats} withHp={false} />
      <p class="tags">{children}</p>
    </section>
  );
}

export function PlayerCard({
  show: {
    bill: { player },
    hud,
  },
}: {
  show: Show;
}) {
  const { confirm } = useControlLabels(RUN_HELP);
  const { playerHp, isSpecialReady } = hud.value;
  return (
    <Card class="player" side={player} hp={playerHp} accent={player.accent}>
      <span class={isSpecialReady ? 'ready' : 'spent'}>
        {player.hasAbility && isSpecialReady && <kbd>{confirm}</kbd>} {player.special}
      </span>
    </Card>
  );
}

export function EnemyCard({ show: { bill, hud } }: { show: Show }) {
  const { phase, enemyHp } = hud.value;
  return (
    <Card class="enemy" side={bill.enemy} hp={enemyHp} accent={enemyAccent(bill, hud.value)}>
      <span>Difficulty {bill.difficulty}</span>{' '}
      <span class={phase === 2 ? 'phase shifted' : 'phase'}>Phase {phase}</span>
    </Card>
  );
}
