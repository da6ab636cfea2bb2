import { LESSONS } from '../../../../game/storm/content/lessons';
import { useControlName } from '../../../ui/fight/controls-line';
import { STORM_CONTROLS } from '../input/controls';

export function Coach({ lesson, done }: { lesson: number; done: number }) {
  const nameOf = useControlName(STORM_CONTROLS);
  const { title, text, times } = LESSONS[lesson];
  return (
    <section key={title} class="storm-coach panel" aria-live="polite">
      <p class="eyebrow">
        Lesson {lesson + 1} of {LESSONS.length} • {done}/{times}
      </p>
      <h2>{title}</h2>
      <p>
        {text
          .split(/[{}]/)
          .map((part, index) => (index % 2 ? <kbd key={index}>{nameOf(part)}</kbd> : part))}
      </p>
    </section>
  );
}
