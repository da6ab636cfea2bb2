import './camp.css';
import { useState } from 'preact/hooks';
import { ROSTER } from '../../../../../game/run/content/fighters/roster';
import { FLOORS } from '../../../../../game/run/descent/act';
import { PEDLAR_ID } from '../../../../../game/run/descent/camp';
import type { Seeded } from '../../../../../game/run/descent/descent';
import { guestsOf } from '../../../../../game/run/descent/progress/camp-talk';
import type { DescentProgress } from '../../../../../game/run/descent/progress/descent-section';
import {
  chooseDepth,
  lockedRelicsOf,
  progressOf,
} from '../../../../../game/run/descent/progress/progress';
import { isUnlocked } from '../../../../../game/run/progress/unlocks';
import { useApp } from '../../../../ui/app';
import { focus } from '../../../../ui/focus';
import { CodexScreen } from '../codex/codex-screen';
import { DescentScreen } from '../parts/descent-screen';
import { Heading } from '../parts/heading';
import { describeReach } from '../parts/reach-words';
import { Campfire } from './campfire';
import { DepthCard, DepthPicker } from './depth-picker';
import { FighterCard } from './fighter-card';
import { Pennant } from './pennant';
import { Roster } from './roster';
import { SeedDialog } from './seed-dialog';
import { useCampTalk } from './use-camp-talk';

function describeRecord({ runs, wins, deepest }: DescentProgress): string {
  if (runs === 0) return 'Three acts, one life, and your wounds carry over.';
  const act = Math.max(0, Math.floor((deepest - 1) / (FLOORS + 1)));
  const reach = describeReach(act, deepest - act * (FLOORS + 1));
  return `Runs: ${runs} · Wins: ${wins} · Deepest: ${reach}`;
}

function Badge({ count, label }: { count: number; label: string }) {
  return count > 0 ? <b title={label}>{count}</b> : null;
}

/** `fromCodex`: it has just been closed, so its button takes the focus back. */
type Aside = 'seed' | 'codex' | 'fromCodex' | null;

interface CampProps {
  onBegin(fighterId: string, seeded?: Seeded): void;
  onExit(): void;
}

export function CampScreen({ onBegin, onExit }: CampProps) {
  const { saves } = useApp();
  const { save } = saves;
  const progress = progressOf(save);
  const unlocked = ROSTER.filter((fighter) => isUnlocked(save.profile, fighter));
  const [chosenId, choose] = useState(progress.lastFighterId);
  const chosen = unlocked.find(({ id }) => id === chosenId) ?? unlocked[0] ?? ROSTER[0];
  const [aside, setAside] = useState<Aside>(null);
  const [showsDepth, setShowsDepth] = useState(false);
  const talk = useCampTalk();
  const depth = Math.min(progress.lastDepth, progress.openDepth);
  const affordable = lockedRelicsOf(save).filter(({ shards }) => shards <= save.profile.shards);
  const begin: CampProps['onBegin'] = (fighterId, seeded) => {
    talk.leave();
    onBegin(fighterId, seeded);
  };
  const listen = () => {
    if (!talk.listen())
      focus(document.querySelector<HTMLElement>('.camp-roster [data-initial="true"]'));
  };
  if (aside === 'codex')
    return (
      <CodexScreen
        onBegin={(seeded) => begin(chosen.id, seeded)}
        onClose={() => setAside('fromCodex')}
      />
    );
  return (
    <DescentScreen name="descent/camp" class="descent-camp" onBack={onExit}>
      <Campfire
        chosen={chosen}
        guestIds={[PEDLAR_ID, ...guestsOf(progress)]}
        line={talk.line}
        onAsk={talk.ask}
      />
      <div class="camp-title">
        <Heading eyebrow="The last fire">Who goes down?</Heading>
        <p>{describeRecord(progress)}</p>
      </div>
      {showsDepth ? <DepthCard depth={depth} /> : <FighterCard fighter={chosen} />}
      <div class="camp-tools">
        {talk.lines.length > 0 && (
          <Pennant
            emblem="listen"
            data-initial={talk.waiting > 0 && aside !== 'fromCodex'}
            data-repeats
            onClick={listen}
          >
            Listen <Badge count={talk.waiting} label="New lines" />
          </Pennant>
        )}
        <Pennant
          emblem="codex"
          data-initial={aside === 'fromCodex'}
          onClick={() => setAside('codex')}
        >
          Codex <Badge count={affordable.length} label="Relics that your Shards can add" />
        </Pennant>
        <Pennant emblem="seed" onClick={() => setAside('seed')}>
          Seed
        </Pennant>
        {progress.openDepth > 0 && (
          <DepthPicker
            depth={depth}
            deepest={progress.openDepth}
            onLook={setShowsDepth}
            onChoose={(next) => saves.update((before) => chooseDepth(before, next))}
          />
        )}
      </div>
      <Roster unlocked={unlocked} chosen={chosen} onChoose={choose} onBegin={begin} />
      {/* Confirm on a portrait does the same, so this is only for a mouse or a finger. */}
      <button type="button" class="camp-begin" tabIndex={-1} onClick={() => begin(chosen.id)}>
        Descend
      </button>
      {aside === 'seed' && (
        <SeedDialog
          depth={depth}
          history={progress.history}
          onBegin={(seeded) => begin(chosen.id, seeded)}
          onClose={() => setAside(null)}
        />
      )}
    </DescentScreen>
  );
}
