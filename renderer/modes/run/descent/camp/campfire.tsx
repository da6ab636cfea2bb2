import './campfire.css';
import { findFoe } from '../../../../../game/run/descent/content/bestiary';
import { chapterOf } from '../../../../../game/run/descent/progress/camp-talk';
import type { Fighter } from '../../../../../game/run/fighter';
import { accentOf } from '../parts/accent';
import { Bubble } from '../parts/bubble';
import { FighterStill } from '../parts/fighter-still';
import { Motes, Sprite, Stand } from '../parts/sprite';
import { FIRE_X, HERO, SEATS, SPEAKER } from './seats';
import type { CampLine } from './use-camp-talk';

const nameOf = (id: string) => findFoe(id)?.fighter.name ?? 'The Pedlar';

function Speech({ line, x }: { line: CampLine; x: number }) {
  const { speakerId, text } = line;
  const chapter = chapterOf(line);
  return (
    <div class="camp-speech" role="status" style={{ '--x': x, '--accent': accentOf(speakerId) }}>
      <p class="camp-speaker">
        <b>{nameOf(speakerId)}</b> {chapter && <small>{chapter.title}</small>}
      </p>
      <Bubble
        key={line.lineId}
        speaker={findFoe(speakerId)?.fighter ?? { id: speakerId }}
        side="down"
      >
        {text}
      </Bubble>
    </div>
  );
}

interface CampfireProps {
  chosen: Fighter;
  guestIds: readonly string[];
  lines: readonly CampLine[];
  /** Whoever says it steps up to the fire. */
  line?: CampLine;
  onAsk(guestId: string): void;
}

export function Campfire({ chosen, guestIds, lines, line, onAsk }: CampfireProps) {
  const speakerId = line?.speakerId;
  const seated = guestIds
    .slice(0, SEATS.length)
    .map((id, index) => ({ id, ...SEATS[index] }))
    .filter(({ id }) => id !== chosen.id && id !== speakerId)
    .sort((a, b) => a.y - b.y);
  return (
    <div class="tableau campfire">
      <Sprite name="camp/camp" />
      <Sprite name="map/fire-ember" class="flickers" x={FIRE_X} y={560} scale={3.4} lag={0.3} />
      {seated.map(({ id, ...seat }, index) => (
        <Stand key={id} {...seat} class="seated" lag={index * 0.37}>
          {/* Listen goes through them all, so this is only for a mouse or a finger. */}
          <button
            type="button"
            class="camp-guest"
            tabIndex={-1}
            aria-label={`Listen to ${nameOf(id)}`}
            data-has-news={lines.some((each) => each.speakerId === id && each.isNew)}
            onClick={() => onAsk(id)}
          >
            <FighterStill
              fighterId={id}
              facing={seat.x < FIRE_X ? 1 : -1}
              pixels={256}
              expression={index % 3 ? 'calm' : 'glad'}
              class="breathes"
            />
          </button>
        </Stand>
      ))}
      <Sprite name="camp/blaze" class="flickers" x={FIRE_X} y={562} scale={0.9} />
      <Motes box={[660, 400, 80, 120]} count={9} colour="#ff8a3c" />
      <Motes box={[860, 400, 140, 110]} count={6} colour="#3ff0e0" />
      <Stand key={chosen.id} {...HERO} class="seated chosen">
        <FighterStill fighterId={chosen.id} pixels={512} class="breathes" />
      </Stand>
      {speakerId && speakerId !== chosen.id && (
        <Stand key={`${speakerId} speaks`} {...SPEAKER} class="seated chosen" lag={0.6}>
          <FighterStill fighterId={speakerId} facing={-1} pixels={512} class="breathes" />
        </Stand>
      )}
      {line && <Speech line={line} x={(speakerId === chosen.id ? HERO : SPEAKER).x} />}
    </div>
  );
}
