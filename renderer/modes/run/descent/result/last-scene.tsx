import './last-scene.css';
import { findFoe } from '../../../../../game/run/descent/content/bestiary';
import { ORGANIST } from '../../../../../game/run/descent/content/organist/organist';
import type { PlaceOf } from '../../../../../game/run/descent/descent';
import { EVENT_LAYOUTS } from '../event/event-layouts';
import { Scene } from '../event/scene';
import type { SceneLayout } from '../event/scene-layout';
import { FighterStill } from '../parts/fighter-still';
import { Motes, Sprite, Stand } from '../parts/sprite';
import { LoomingFoe } from './looming-foe';

const MIDDLE = 640;
const DAYLIGHT = '#ffd35a';
const LAYOUTS: Partial<Record<string, SceneLayout>> = EVENT_LAYOUTS;

interface LastSceneProps {
  fighterId: string;
  result: PlaceOf<'result'>;
}

function Killer({ fighterId, result: { killer } }: LastSceneProps) {
  const foe = findFoe(killer?.foeId);
  if (foe === ORGANIST) return <Sprite name="camp/outplayed" x={MIDDLE} />;
  if (foe)
    return (
      <Stand x={MIDDLE} y={530} size={830}>
        <LoomingFoe foeId={foe.fighter.id} />
      </Stand>
    );
  const layout = LAYOUTS[killer?.eventId ?? ''];
  if (!layout) return null;
  return (
    <Stand x={MIDDLE} y={466} size={468} class="in-window">
      <Scene path={`events/${killer?.eventId}`} layout={layout} fighterId={fighterId} />
    </Stand>
  );
}

function Death(props: LastSceneProps) {
  return (
    <>
      <Sprite name="camp/hall-blood" />
      <Killer {...props} />
      <div class="beside-tomb">
        <Sprite name="camp/grave" x={104} y={552} />
        <Stand x={212} y={540} size={190} class="ghost hovers">
          <FighterStill fighterId={props.fighterId} pixels={384} />
        </Stand>
      </div>
    </>
  );
}

function Triumph({ fighterId }: LastSceneProps) {
  return (
    <>
      <Sprite name="camp/hall-dawn" />
      <Sprite name="camp/felled" x={MIDDLE} />
      <Stand x={MIDDLE} y={258} size={270} class="backlit">
        <FighterStill
          fighterId={fighterId}
          expression="glad"
          stance="cheering"
          pixels={540}
          litBy={DAYLIGHT}
          isAgainstLight
        />
      </Stand>
    </>
  );
}

function Mercy({ fighterId }: LastSceneProps) {
  return (
    <>
      <Sprite name="camp/hall-peace" />
      <Sprite name="camp/spared" x={MIDDLE} />
      <div class="beside-tomb">
        <Stand x={230} y={560} size={200} class="grounded">
          <FighterStill fighterId={fighterId} expression="glad" class="breathes" />
        </Stand>
      </div>
    </>
  );
}

function Retreat({ fighterId }: LastSceneProps) {
  return (
    <>
      <Sprite name="camp/hall-peace" />
      <Stand x={MIDDLE} y={506} size={470} class="backlit grounded">
        <FighterStill fighterId={fighterId} facing={-1} pixels={768} litBy={DAYLIGHT} />
      </Stand>
    </>
  );
}

const SCENES = { died: Death, felled: Triumph, spared: Mercy, gaveUp: Retreat };

export function LastScene(props: LastSceneProps) {
  const Ending = SCENES[props.result.ending];
  return (
    <div class="last-scene">
      <Ending {...props} />
      <Sprite name="camp/tapers" x={MIDDLE} />
      <Motes box={[380, 160, 520, 320]} count={14} colour="var(--hue)" />
    </div>
  );
}
