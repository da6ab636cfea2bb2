import { useState } from 'preact/hooks';
import { campTalk } from '../../../../../game/run/descent/progress/camp-talk';
import { hearLine, progressOf } from '../../../../../game/run/descent/progress/progress';
import { useApp } from '../../../../ui/app';

export type CampLine = ReturnType<typeof campTalk>[number];

/** The first line that is new is said at once. It stays new until the player moves on from it. */
export function useCampTalk() {
  const { saves } = useApp();
  const lines = campTalk(progressOf(saves.save));
  const [at, setAt] = useState(() => lines.findIndex(({ isNew }) => isNew));
  const line: CampLine | undefined = lines[at];
  const turnTo = (index: number) => {
    if (line) saves.update((save) => hearLine(save, line.lineId));
    setAt(index);
  };
  const nextNew = lines.findIndex((each) => each.isNew && each !== line);
  return {
    lines,
    line,
    /** How many are new, besides the one that is being said. */
    waiting: lines.filter((each) => each.isNew && each !== line).length,
    /** After the last that is new, it falls quiet. Asked again, it goes through them all. Gives whether anyone speaks. */
    listen() {
      const isLast = line?.isNew || at === lines.length - 1;
      const next = nextNew >= 0 || isLast ? nextNew : at + 1;
      turnTo(next);
      return next >= 0;
    },
    /** A guest's own line comes after its share of the story. */
    ask: (speakerId: string) => turnTo(lines.map((each) => each.speakerId).lastIndexOf(speakerId)),
    leave: () => turnTo(-1),
  };
}
