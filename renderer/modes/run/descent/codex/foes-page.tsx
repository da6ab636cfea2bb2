import { useState } from 'preact/hooks';
import { ACTS } from '../../../../../game/run/descent/content/acts';
import { FIERCE_FORMS } from '../../../../../game/run/descent/content/foes/fierce-forms';
import type { Foe } from '../../../../../game/run/descent/foe';
import { tallyOf } from '../../../../../game/run/descent/progress/codex';
import { progressOf } from '../../../../../game/run/descent/progress/progress';
import { useApp } from '../../../../ui/app';
import { Portrait } from '../../screens/widgets';
import { FighterStill } from '../parts/fighter-still';
import { Entry, Fact, Index, Leaf, Shelf } from './spread';

const SHELVES = ACTS.map(({ name, fighters, natives, boss }) => ({
  name,
  foes: [...fighters, ...natives, boss],
}));

function wavesOf({ fighter, waves = [], boss }: Foe) {
  return (
    boss?.phases.flatMap(({ movements }) => movements) ?? [...fighter.asEnemy.patterns, ...waves]
  );
}

function FoeRecord({ foe }: { foe: Foe }) {
  const progress = progressOf(useApp().saves.save);
  const { id, tagline } = foe.fighter;
  const { spared, felled, fellTo } = tallyOf(progress, id);
  const waves = wavesOf(foe).map((wave) => (progress.wavesMet.includes(wave.id) ? wave.name : '?'));
  const fierce = FIERCE_FORMS[id];
  return (
    <>
      <p>{tagline}</p>
      <p class="codex-tally">
        {Object.entries({ Spared: spared, Felled: felled, 'Fell to': fellTo }).map(
          ([how, times]) => (
            <span key={how}>
              <b>{times}</b> <small>{how}</small>
            </span>
          ),
        )}
      </p>
      <Fact name="Dare">{`“${foe.lines.dare.replaceAll('*', '')}”`}</Fact>
      <Fact name="Waves">{waves.join(' · ')}</Fact>
      {fierce && <Fact name="Deeper down">{fierce.name}</Fact>}
    </>
  );
}

export function FoesPage() {
  const { meetings } = progressOf(useApp().saves.save);
  const isMet = ({ fighter }: Foe) => fighter.id in meetings;
  const [opened, open] = useState(() => SHELVES[0].foes.find(isMet) ?? SHELVES[0].foes[0]);
  return (
    <>
      <Index>
        {SHELVES.map(({ name, foes }) => (
          <Shelf key={name} title={name}>
            {foes.map((foe) => (
              <Entry
                key={foe.fighter.id}
                class="codex-medal codex-face"
                label={isMet(foe) ? foe.fighter.name : 'Not yet met'}
                hue={foe.fighter.accent}
                isOpen={foe === opened}
                isKnown={isMet(foe)}
                onOpen={() => open(foe)}
              >
                {isMet(foe) ? <Portrait fighter={foe.fighter} /> : '?'}
              </Entry>
            ))}
          </Shelf>
        ))}
      </Index>
      <Leaf
        eyebrow={SHELVES.find(({ foes }) => foes.includes(opened))?.name ?? ''}
        title={isMet(opened) ? opened.fighter.name : 'Not yet met'}
        hue={opened.fighter.accent}
        picture={<FighterStill fighterId={opened.fighter.id} facing={-1} class="breathes" />}
        isKnown={isMet(opened)}
      >
        {isMet(opened) && <FoeRecord foe={opened} />}
      </Leaf>
    </>
  );
}
