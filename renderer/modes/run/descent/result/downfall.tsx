import './downfall.css';
import type { ActId } from '../../../../../game/run/descent/act';
import { actOf } from '../../../../../game/run/descent/content/acts';
import { findFoe } from '../../../../../game/run/descent/content/bestiary';
import type { Descent, PlaceOf } from '../../../../../game/run/descent/descent';
import { foesAt, nodeOf } from '../../../../../game/run/descent/progress/battles';

import { EVENT_LAYOUTS } from '../event/event-layouts';
import { Scene } from '../event/scene';
import type { SceneLayout } from '../event/scene-layout';
import { FighterStill } from '../parts/fighter-still';
import { Motes, Sprite, Stand } from '../parts/sprite';
import type { SpriteName } from '../parts/sprite-boxes';
import { MIDDLE } from './ending-places';
import { LoomingFoes } from './looming-foes';

const DAYLIGHT = '#ffd35a';
const LAYOUTS: Partial<Record<string, SceneLayout>> = EVENT_LAYOUTS;

interface Setting {
  readonly died: SpriteName;
  readonly gaveUp: SpriteName;
  readonly boss: SpriteName;
  /** What stands in front of whoever looms there. */
  readonly foreground?: SpriteName;
}

const SETTINGS: Record<ActId, Setting> = {
  ossuary: {
    died: 'camp/hall-blood',
    gaveUp: 'camp/hall-peace',
    boss: 'camp/outplayed',
    foreground: 'camp/tapers',
  },
  playground: {
    died: 'result/hall-playground',
    gaveUp: 'result/hall-playground',
    boss: 'result/minder',
  },
  seam: { died: 'result/hall-seam', gaveUp: 'result/hall-seam', boss: 'result/seamstress' },
};

interface DownfallProps {
  descent: Descent;
  result: PlaceOf<'result'>;
}

function Killer({ descent, result: { killer } }: DownfallProps) {
  const foe = findFoe(killer?.foeId);
  if (foe?.boss) return <Sprite name={SETTINGS[actOf(descent).id].boss} x={MIDDLE} />;
  if (foe)
    return (
      <Stand x={MIDDLE} y={530} size={830}>
        <LoomingFoes foeIds={foesAt(nodeOf(descent))} />
      </Stand>
    );
  const layout = LAYOUTS[killer?.eventId ?? ''];
  if (!layout) return null;
  return (
    <Stand x={MIDDLE} y={466} size={468} class="in-window">
      <Scene path={`events/${killer?.eventId}`} layout={layout} fighterId={descent.fighterId} />
    </Stand>
  );
}

function Death(props: DownfallProps) {
  return (
    <>
      <Killer {...props} />
      <div class="beside-tomb">
        <Sprite name="camp/grave" x={104} y={552} />
        <Stand x={212} y={540} size={190} class="ghost hovers">
          <FighterStill fighterId={props.descent.fighterId} pixels={384} />
        </Stand>
      </div>
    </>
  );
}

function Retreat({ descent }: DownfallProps) {
  return (
    <Stand x={MIDDLE} y={506} size={470} class="backlit grounded">
      <FighterStill fighterId={descent.fighterId} facing={-1} pixels={768} litBy={DAYLIGHT} />
    </Stand>
  );
}

/** A run that was lost or given up, in the act where it stopped. */
export function Downfall(props: DownfallProps) {
  const { died, gaveUp, foreground } = SETTINGS[actOf(props.descent).id];
  const hasDied = props.result.ending === 'died';
  return (
    <>
      <Sprite name={hasDied ? died : gaveUp} />
      {hasDied ? <Death {...props} /> : <Retreat {...props} />}
      {foreground && <Sprite name={foreground} x={MIDDLE} />}
      <Motes box={[380, 160, 520, 320]} count={14} colour="var(--hue)" />
    </>
  );
}
