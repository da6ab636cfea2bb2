import './rewards.css';
import { useState } from 'preact/hooks';
import { unbroken } from '../../../../game/run/content/fighters/final-boss';
import { changeRun } from '../../../../game/run/progress/progress';
import { BEST, bestOf } from '../../../../game/run/progress/records';
import { PALETTE } from '../../../engine/graphics/palette';
import { useApp } from '../../../ui/app';
import { useBackdrop } from '../../../ui/hooks';
import { Screen } from '../../../ui/screen';
import type { ClipName } from '../puppet/clips';
import { Figure } from './figure';

const PAGES: readonly { title: string; lines: readonly string[]; clip: ClipName }[] = [
  {
    title: 'The seam',
    lines: [
      'Before bone and blade there was one soul, and it was afraid of changing.',
      'So it held still, for an age, until it cracked. What fell from each side grew up believing that the other had pushed.',
    ],
    clip: 'flinch',
  },
  {
    title: 'The shift',
    lines: [
      'You were weighed down, railed in, pinned and doubled, and each time you came out yourself.',
      'The Unbroken watches you do it once more. Then, very carefully, it lets go.',
    ],
    clip: 'shift',
  },
  {
    title: 'The morning',
    lines: [
      'Sentry puts out the lamp. Blade finds a use for a handle.',
      'They still meet in the arena, most evenings. Now it is because they like to.',
    ],
    clip: 'cheer',
  },
  {
    title: 'Credits',
    lines: [
      'SoulShift. Its design, art, music and words were all made in code.',
      'Built on Electron, three.js, postprocessing, Tone.js, Preact, Zod, fflate, Hono, Kysely and ' +
        'libSQL. Type: Saira, Outfit, Marcellus, Josefin Sans and Jost. Icons: Font Awesome.',
      'Thank you for playing.',
    ],
    clip: 'greet',
  },
];

export function EndingScreen() {
  const { saves } = useApp();
  const [page, setPage] = useState(0);
  const { title, lines, clip } = PAGES[page];
  const next = () =>
    page + 1 < PAGES.length
      ? setPage(page + 1)
      : saves.update((save) => changeRun(save, { isEndingDue: false }));
  useBackdrop({
    left: PALETTE.cyan,
    right: PALETTE.magenta,
    radius: 6.4 - page,
    strength: 0.7 + page * 0.15,
  });
  return (
    <Screen
      name="run/ending"
      class="split keeps-figure"
      onBack={page > 0 ? () => setPage(page - 1) : undefined}
    >
      <section class="ending" aria-live="polite">
        <p class="eyebrow">
          The Last Shift • Best difficulty {bestOf(saves.save, BEST.lastShift)?.value ?? 1}
        </p>
        <h2>{title}</h2>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <button type="button" class="button start" data-repeats onClick={next}>
          Continue
        </button>
      </section>
      <section class="showcase">
        <Figure class="model" fighter={unbroken} facing={-1} clip={clip} />
      </section>
    </Screen>
  );
}
