import type { ComponentChildren } from 'preact';
import type { FightInfo } from '../../../../game/run/simulation/render-state';
import { useControlLabels } from '../../../ui/help-line';
import { RUN_HELP } from '../input/controls';
import { enemyAccent, type FightView } from '../scene/fight-view';
import { Portrait, StatList } from '../screens/widgets';

interface CardProps {
  side: FightInfo['player' | 'enemy'];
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
  view: {
    info: { player },
    hud,
  },
}: {
  view: FightView;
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

export function EnemyCard({ view: { info, hud } }: { view: FightView }) {
  const { phase, enemyHp } = hud.value;
  return (
    <Card class="enemy" side={info.enemy} hp={enemyHp} accent={enemyAccent(info, hud.value)}>
      <span>Difficulty {info.difficulty}</span>{' '}
      <span class={phase === 2 ? 'phase shifted' : 'phase'}>Phase {phase}</span>
    </Card>
  );
}
