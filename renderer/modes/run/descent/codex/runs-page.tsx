import { useState } from 'preact/hooks';
import { findFighter } from '../../../../../game/run/content/fighters/roster';
import { findFoe } from '../../../../../game/run/descent/content/bestiary';
import { EVENTS } from '../../../../../game/run/descent/content/events/catalogue';
import { isKnownRelic } from '../../../../../game/run/descent/content/relics/catalogue';
import type { Seeded } from '../../../../../game/run/descent/descent';
import { isWin, type PastRun } from '../../../../../game/run/descent/past-run';
import { endingOf } from '../../../../../game/run/descent/progress/endings';
import { progressOf } from '../../../../../game/run/descent/progress/progress';
import { readSeed } from '../../../../../game/run/descent/progress/seed-code';
import { useApp } from '../../../../ui/app';
import { Dialog } from '../../../../ui/dialog';
import { Portrait } from '../../screens/widgets';
import { ENDING_NAMES } from '../parts/ending-names';
import { describeReach, describeTerms } from '../parts/reach-words';
import { nameOf } from '../parts/relic-tray';
import { SeedButton } from '../parts/seed-button';
import { RelicIcon } from '../relics/relic-icon';
import { Entry, Fact, Index, Leaf } from './spread';

function outcomeOf(run: PastRun): string {
  if (isWin(run)) return `Won: ${ENDING_NAMES[endingOf(run)]}`;
  const where = describeReach(run.act, run.floor);
  return run.ending === 'died' ? `Fell: ${where}` : `Turned back: ${where}`;
}

function termsOf(run: PastRun): string {
  return `Run ${run.number} · ${describeTerms(run)}`;
}

function RunLeaf({ run, onSeed }: { run: PastRun; onSeed(): void }) {
  const { killer, relics, spared } = run;
  const killerName =
    findFoe(killer?.foeId)?.fighter.name ?? EVENTS.find(({ id }) => id === killer?.eventId)?.title;
  const names = [...new Set(spared)].flatMap((id) => findFoe(id)?.fighter.name ?? []);
  const fighter = findFighter(run.fighterId);
  return (
    <Leaf eyebrow={termsOf(run)} title={outcomeOf(run)} hue={fighter?.accent}>
      {fighter && <Fact name="Fighter">{fighter.name}</Fact>}
      {killerName && <Fact name="Killed by">{killerName}</Fact>}
      <Fact name="Spared">{names.join(', ') || 'Nobody'}</Fact>
      <p class="codex-build">
        {relics.filter(isKnownRelic).map((held) => (
          <span key={held.id} role="img" aria-label={nameOf(held)} title={nameOf(held)}>
            <RelicIcon id={held.id} />
          </span>
        ))}
      </p>
      <button type="button" class="button" tabIndex={-1} onClick={onSeed}>
        {`Seed ${run.code}`}
      </button>
    </Leaf>
  );
}

export function RunsPage({ onBegin }: { onBegin(seeded: Seeded): void }) {
  const { history } = progressOf(useApp().saves.save);
  const [opened, open] = useState<PastRun | undefined>(history[0]);
  const [isAsking, setAsking] = useState(false);
  if (!opened) return <p class="codex-empty">Each run that ends is written here.</p>;
  const recipe = readSeed(opened.code, opened.depth);
  const again = typeof recipe !== 'string' && {
    label: 'Descend on it',
    run: () => onBegin({ recipe, origin: 'typed' }),
  };
  return (
    <>
      <Index>
        {history.map((run) => {
          const fighter = findFighter(run.fighterId);
          return (
            <Entry
              key={run.number}
              class="codex-row"
              hue={isWin(run) ? 'var(--gold)' : 'var(--pale)'}
              isOpen={run.number === opened.number}
              onOpen={() => open(run)}
              onTake={() => setAsking(true)}
            >
              {fighter && <Portrait fighter={fighter} />}
              <span>
                <b>{outcomeOf(run)}</b> <small>{termsOf(run)}</small>
              </span>
            </Entry>
          );
        })}
      </Index>
      <RunLeaf run={opened} onSeed={() => setAsking(true)} />
      {isAsking && (
        <Dialog
          title={`The seed of run ${opened.number}`}
          choices={[{ label: 'Close', run: () => setAsking(false) }, ...(again ? [again] : [])]}
        >
          <SeedButton code={opened.code} />
        </Dialog>
      )}
    </>
  );
}
