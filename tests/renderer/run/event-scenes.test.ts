import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EVENTS } from '../../../game/run/descent/content/events/catalogue';
import { EVENT_LAYOUTS } from '../../../renderer/modes/run/descent/event/event-layouts';
import type { Piece } from '../../../renderer/modes/run/descent/event/scene-layout';

const BAKED = 'renderer/modes/run/descent/baked/events';

describe.each(EVENTS)('the scene of $title', ({ id, choices }) => {
  const pieces = Object.entries<Piece>(EVENT_LAYOUTS[id].pieces);

  it('has been baked', () => {
    expect(pieces.filter(([name]) => !existsSync(`${BAKED}/${id}-${name}.webp`))).toEqual([]);
  });

  it('answers only to choices that the event has', () => {
    const cues = pieces.flatMap(([, { poses = {}, takenBy = [] }]) =>
      Object.keys(poses).concat(takenBy),
    );
    expect(choices.map((choice) => choice.id)).toEqual(expect.arrayContaining(cues));
  });
});
