import './landing-story.css';
import { useState } from 'preact/hooks';
import { WEAPON_CLASSES } from '../../../../game/duel/content/gear';
import { ITEMS } from '../../../../game/duel/content/items';
import { CHAPTERS } from '../../../../game/duel/content/story/chapters';
import { isGear, type School } from '../../../../game/duel/item';
import { SCHOOLS } from '../../../../game/duel/progress/item-facts';
import { Glyph } from '../parts/glyph';
import { Option } from '../parts/option';
import { Section } from '../parts/section';

const WAKE_CURVES = 7;
const TALLIES = {
  'fights, in three chapters': CHAPTERS.flatMap((each) => [...each.fights, ...each.sideFights]),
  'pieces of gear to forge': ITEMS.filter(isGear),
  'shadow abilities': ITEMS.filter(({ kind }) => kind === 'ability'),
};

function Schools() {
  const [open, setOpen] = useState<School>('bastion');
  return (
    <div class="duel-schools" role="listbox" aria-label="Schools">
      {(Object.keys(SCHOOLS) as School[]).map((school) => {
        const classes = WEAPON_CLASSES.filter((each) => each.school === school);
        return (
          <Option
            key={school}
            class="duel-panel duel-rimmed"
            isChosen={school === open}
            onChoose={() => setOpen(school)}
          >
            <span class="duel-arms">
              {classes.map(({ id }) => (
                <Glyph key={id} name={id} />
              ))}
            </span>
            <span class="duel-eyebrow">{classes.map(({ name }) => name).join(' · ')}</span>
            <strong>{SCHOOLS[school].name}</strong>
            <span class="duel-muted">{SCHOOLS[school].text}</span>
          </Option>
        );
      })}
    </div>
  );
}

/** Shadow energy: curves of light that leave one point and thin as they spread. */
function Wake() {
  return (
    <svg class="duel-wake" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {Array.from({ length: WAKE_CURVES }, (_, curve) => (
        <path
          key={curve}
          opacity={1 - curve / WAKE_CURVES}
          d={`M${curve * 3} 0Q${82 + curve * 5} ${14 - curve} ${72 + curve * 4} 100Q${80 + curve * 5.2} ${17 - curve * 1.3} ${curve * 3} 0`}
        />
      ))}
    </svg>
  );
}

/** What lies below the Landing's first screen. */
export function LandingStory({ onEnter }: { onEnter(): void }) {
  return (
    <>
      <Section
        tone="surface"
        eyebrow="Three schools"
        title="Every blade has a temper"
        lead={
          <p class="duel-muted">
            A direction and a button pick the move, and it lands where the weapon really is. Stop
            attacking, and you guard.
          </p>
        }
      >
        <Schools />
      </Section>
      <Section
        tone="void"
        eyebrow="Shadow form"
        title="Ten seconds, and no guard holds"
        lead={
          <>
            <p class="duel-muted">
              Blows feed your shadow, and those you take feed it most. When it is full, each piece
              of gear has an ability of its own.
            </p>
            <button type="button" class="duel-button primary" onClick={onEnter}>
              Create a fighter <Glyph name="onward" />
            </button>
          </>
        }
      >
        <Wake />
        <ul class="duel-tallies">
          {Object.entries(TALLIES).map(([label, { length }]) => (
            <li key={label}>
              <strong>{length}</strong> {label}
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
