import type { Fighter } from '../../../../../game/run/fighter';
import { FighterStill } from '../parts/fighter-still';
import { Motes, Sprite, Stand } from '../parts/sprite';

/** Where the others wait. */
const SEATS = [
  { x: 846, y: 594, size: 168, facing: -1 },
  { x: 310, y: 574, size: 156, facing: 1 },
  { x: 1030, y: 572, size: 150, facing: -1 },
] as const;

interface CampfireProps {
  chosen: Fighter;
  /** Those who might keep it company. */
  others: readonly Fighter[];
}

export function Campfire({ chosen, others }: CampfireProps) {
  return (
    <div class="tableau campfire">
      <Sprite name="camp/camp" />
      {others.slice(0, SEATS.length).map(({ id }, index) => {
        const { facing, ...seat } = SEATS[index];
        return (
          <Stand key={id} {...seat} class="seated" lag={index + 0.5}>
            <FighterStill
              fighterId={id}
              facing={facing}
              pixels={288}
              expression={index ? 'calm' : 'glad'}
              class="breathes"
            />
          </Stand>
        );
      })}
      <Sprite name="map/fire-ember" class="flickers" x={700} y={560} scale={3.4} lag={0.3} />
      <Sprite name="camp/blaze" class="flickers" x={700} y={562} scale={0.9} />
      <Motes box={[660, 400, 80, 120]} count={9} colour="#ff8a3c" />
      <Motes box={[860, 400, 140, 110]} count={6} colour="#3ff0e0" />
      <Stand key={chosen.id} x={524} y={598} size={290} class="seated chosen">
        <FighterStill fighterId={chosen.id} pixels={512} class="breathes" />
      </Stand>
    </div>
  );
}
