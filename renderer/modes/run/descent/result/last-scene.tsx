import { findFoe } from '../../../../../game/run/descent/content/bestiary';
import { ORGANIST } from '../../../../../game/run/descent/content/organist/organist';
import type { PlaceOf } from '../../../../../game/run/descent/descent';
import { FighterStill } from '../parts/fighter-still';
import { Motes, Sprite, Stand } from '../parts/sprite';

interface LastSceneProps {
  fighterId: string;
  result: PlaceOf<'result'>;
}

function Death({ fighterId, result: { killer } }: LastSceneProps) {
  const foe = findFoe(killer?.foeId);
  return (
    <>
      {foe === ORGANIST ? (
        <Sprite name="camp/outplayed" class="outplayed" />
      ) : (
        <Sprite name="camp/fallen" />
      )}
      {foe && foe !== ORGANIST && (
        <Stand x={910} y={530} size={480} class="victor">
          <FighterStill
            fighterId={foe.fighter.id}
            facing={-1}
            expression="fierce"
            pixels={768}
            class="breathes"
          />
        </Stand>
      )}
      <Stand x={748} y={676} size={200} class="ghost hovers">
        <FighterStill fighterId={fighterId} expression="hurt" pixels={384} />
      </Stand>
      <Motes box={[640, 520, 200, 130]} count={8} colour="#2fe4ff" />
      <Motes box={[700, 200, 540, 360]} count={12} colour="#ff6a24" />
    </>
  );
}

function Triumph({ fighterId, result: { ending } }: LastSceneProps) {
  const stand = ending === 'felled' ? { x: 892, y: 396, size: 300 } : { x: 890, y: 680, size: 230 };
  return (
    <>
      <Sprite name={ending === 'felled' ? 'camp/felled' : 'camp/spared'} />
      <Stand {...stand} class="victor">
        <FighterStill fighterId={fighterId} expression="glad" pixels={512} class="breathes" />
      </Stand>
      <Motes box={[580, 160, 660, 500]} count={20} colour="#ffd35a" />
    </>
  );
}

function Retreat({ fighterId }: LastSceneProps) {
  return (
    <>
      <Sprite name="camp/camp" />
      <Sprite name="camp/blaze" class="flickers" x={700} y={562} scale={0.7} />
      <Stand x={900} y={650} size={240}>
        <FighterStill fighterId={fighterId} facing={-1} expression="hurt" class="breathes" />
      </Stand>
    </>
  );
}

const SCENES = { died: Death, felled: Triumph, spared: Triumph, gaveUp: Retreat };

export function LastScene(props: LastSceneProps) {
  const Scene = SCENES[props.result.ending];
  return (
    <div class="tableau last-scene">
      <Scene {...props} />
    </div>
  );
}
