import { useState } from 'preact/hooks';
import { STORY } from '../../../../../game/run/descent/content/camp/story';
import { chaptersHeard } from '../../../../../game/run/descent/progress/camp-talk';
import {
  ENDINGS,
  type EndingId,
  FEWEST_HELPERS,
} from '../../../../../game/run/descent/progress/endings';
import { progressOf } from '../../../../../game/run/descent/progress/progress';
import { useApp } from '../../../../ui/app';
import { Stressed } from '../parts/bubble';
import { ENDING_NAMES } from '../parts/ending-names';
import { Entry, Index, Leaf } from './spread';

const WAYS_TO: Record<EndingId, string> = {
  'loose-ends': 'Win, having spared *hardly anyone.*',
  needle: `Win, having spared *a boss,* or *${FEWEST_HELPERS} foes.*`,
  'whole-cloth': 'Spare *all three bosses* in one run.',
};

export function StoryPage() {
  const progress = progressOf(useApp().saves.save);
  const heard = chaptersHeard(progress).map(({ id }) => id);
  const parts = [
    ...STORY.map(({ id, title, lines }, index) => {
      const isKnown = heard.includes(id);
      const hint = index > heard.length ? 'It comes later.' : 'Go deeper, and listen at the fire.';
      return { eyebrow: `Chapter ${index + 1}`, title, isKnown, lines: isKnown ? lines : [hint] };
    }),
    ...ENDINGS.map((id, index) => ({
      eyebrow: `Ending ${index + 1}`,
      title: ENDING_NAMES[id],
      isKnown: progress.endingsSeen.includes(id),
      lines: [WAYS_TO[id]],
    })),
  ].map((part) => ({ ...part, title: part.isKnown ? part.title : 'Not yet told' }));
  const [at, open] = useState(0);
  return (
    <>
      <Index>
        {parts.map(({ eyebrow, title, isKnown }, index) => (
          <Entry
            key={eyebrow}
            class="codex-row"
            isOpen={index === at}
            isKnown={isKnown}
            onOpen={() => open(index)}
          >
            <span>
              <b>{title}</b> <small>{eyebrow}</small>
            </span>
          </Entry>
        ))}
      </Index>
      <Leaf eyebrow={parts[at].eyebrow} title={parts[at].title}>
        {parts[at].lines.map((line) => (
          <p key={line} class="codex-told">
            <Stressed>{line}</Stressed>
          </p>
        ))}
      </Leaf>
    </>
  );
}
