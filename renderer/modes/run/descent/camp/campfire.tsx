import './campfire.css';
import { findFoe } from '../../../../../game/run/descent/content/bestiary';
import { chapterOf } from '../../../../../game/run/descent/progress/camp-talk';
import type { Fighter } from '../../../../../game/run/fighter';
import { accentOf } from '../parts/accent';
import { Bubble } from '../parts/bubble';
import { Motes, Sprite } from '../parts/sprite';
import { Camper, LongShadow } from './camper';
import { FIRE, HERO, RING, seat } from './seats';
import type { CampLine } from './use-camp-talk';

const nameOf = (id: string) => findFoe(id)?.fighter.name ?? 'The Pedlar';

function Speech({ line }: { line: CampLine }) {
  const { speakerId, text } = line;
  const chapter = chapterOf(line);
  return (
    <div class="camp-speech" role="status" style={{ '--accent': accentOf(speakerId) }}>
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
  /** Whoever says it steps up to the fire. */
  line?: CampLine;
  onAsk(guestId: string): void;
}

export function Campfire({ chosen, guestIds, line, onAsk }: CampfireProps) {
  const hero = { id: chosen.id, place: 0, ...(line?.speakerId === chosen.id ? RING[0] : HERO) };
  const guests = seat(guestIds, line?.speakerId).filter(({ id }) => id !== chosen.id);
  const campers = [hero, ...guests].sort((a, b) => a.y - b.y);
  return (
    <div class="tableau campfire">
      <Sprite name="camp/camp" />
      {campers
        .filter(({ place }) => place < RING.length)
        .map((camper) => (
          <LongShadow key={camper.id} {...camper} />
        ))}
      <Sprite name="camp/seating" />
      {campers.map((camper) => (
        <Camper key={`${camper.id} ${camper.x}`} {...camper}>
          {/* Listen goes through them all, so this is only for a mouse or a finger. */}
          {camper !== hero && (
            <button
              type="button"
              tabIndex={-1}
              aria-label={`Listen to ${nameOf(camper.id)}`}
              onClick={() => onAsk(camper.id)}
            />
          )}
        </Camper>
      ))}
      <Sprite name="map/fire-ember" class="flickers" {...FIRE} scale={4} lag={0.3} />
      <Sprite name="camp/bonfire" class="flickers" {...FIRE} />
      <Sprite name="camp/hearth" {...FIRE} />
      <Motes box={[580, 380, 120, 150]} count={12} colour="#ff8a3c" />
      {line && <Speech line={line} />}
    </div>
  );
}
