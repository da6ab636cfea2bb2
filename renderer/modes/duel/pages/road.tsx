import './road.css';
import type { ComponentChildren } from 'preact';
import { CHAPTERS } from '../../../../game/duel/content/story/chapters';
import type { Chapter, Matchup } from '../../../../game/duel/matchup';
import type { Career } from '../../../../game/duel/progress/career';
import { Crescent, Glyph } from '../parts/glyph';
import { Option } from '../parts/option';
import { billingOf, chapterOf, foeNameOf, frontOf, numeralOf, standingOf } from './story';

const BOW = 'M0 100Q50 -100 100 100';

interface ChoosingProps {
  career: Career;
  chosen: Matchup;
  onChoose(matchup: Matchup): void;
  onConfirm(): void;
}

export function Chapters({ career, chosen, onChoose, onConfirm }: ChoosingProps) {
  return (
    <div class="duel-chapters" role="listbox" aria-label="Chapters">
      {CHAPTERS.map((chapter) => (
        <Option
          key={chapter.name}
          class="duel-tab"
          isChosen={chapter === chapterOf(chosen)}
          onChoose={() => onChoose(frontOf(career, chapter))}
          onConfirm={onConfirm}
        >
          <span class="duel-numeral">
            {numeralOf(chapter)}
            {standingOf(career, chapter.fights[0]) === 'locked' && <Glyph name="lock" />}
          </span>{' '}
          <span class="duel-eyebrow">{chapter.name}</span>
          <Crescent />
        </Option>
      ))}
    </div>
  );
}

/** A chapter's fights along a bowed line, which is lit as far as the fighter has come. */
export function Road({
  chapter,
  career,
  chosen,
  onChoose,
  onConfirm,
}: ChoosingProps & { chapter: Chapter }) {
  const { fights, sideFights } = chapter;
  const shareAt = (place: number) => (place + 0.5) / fights.length;
  const reached = fights.filter((each) => standingOf(career, each) !== 'locked').length;
  const stop = (matchup: Matchup, sign: ComponentChildren, caption: string, share = 0) => {
    const standing = standingOf(career, matchup);
    return (
      <Option
        key={matchup.id}
        class={`duel-stop ${standing} ${matchup.isBoss ? 'boss' : ''}`}
        style={{ '--sag': (2 * share - 1) ** 2 }}
        label={`${billingOf(matchup)}: ${foeNameOf(matchup)}, ${standing}`}
        isChosen={matchup === chosen}
        onChoose={() => onChoose(matchup)}
        onConfirm={onConfirm}
      >
        <span class="duel-seal">
          {standing === 'open' ? sign : <Glyph name={standing === 'won' ? 'won' : 'lock'} />}
        </span>
        <span class="duel-caption">{caption}</span>
      </Option>
    );
  };
  return (
    <div class="duel-road" role="listbox" aria-label={chapter.name}>
      <div class="duel-bow" style={{ '--reached': Math.max(0, shareAt(reached - 1)) }}>
        {['track', 'lit'].map((kind) => (
          <svg
            key={kind}
            class={kind}
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <path d={BOW} />
          </svg>
        ))}
        {fights.map((each, place) =>
          stop(each, `${place + 1}`, each.isBoss ? 'Boss' : foeNameOf(each), shareAt(place)),
        )}
      </div>
      <div class="duel-byways">
        {sideFights.map((each) =>
          stop(each, <Glyph name="fight" />, each.rule?.name ?? foeNameOf(each)),
        )}
      </div>
    </div>
  );
}
