import './map.css';
import { useState } from 'preact/hooks';
import { FLOORS } from '../../../../../game/run/descent/act';
import { actOf } from '../../../../../game/run/descent/content/acts';
import type { Descent, MapNode } from '../../../../../game/run/descent/descent';
import { currentNode, openNodes } from '../../../../../game/run/descent/progress/map';
import { enterNode, giveUp } from '../../../../../game/run/descent/progress/travel';
import { useApp } from '../../../../ui/app';
import { Dialog } from '../../../../ui/dialog';
import { ACT_DRESS } from '../parts/act-dress';
import { DescentScreen } from '../parts/descent-screen';
import { Heading } from '../parts/heading';
import type { DescentScreenProps } from '../parts/screen-props';
import { Motes, Sprite, spritePicture } from '../parts/sprite';
import { Status } from '../parts/status';
import { Chart } from './chart';
import { NodeDetail } from './node-detail';
import { RunLine } from './run-line';
import { TitleCard } from './title-card';

/** The straightest way on that is no champion, since a player may take it without a look. */
function plainestOn(descent: Descent): MapNode {
  const drift = ({ lane }: MapNode) => Math.abs(lane - (currentNode(descent)?.lane ?? 1));
  const open = [...openNodes(descent)].sort((a, b) => drift(a) - drift(b));
  return open.find(({ kind }) => kind !== 'champion') ?? open[0] ?? descent.map[0];
}

function GiveUp({ onGiveUp }: { onGiveUp(): void }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="map-give-up selectable" onClick={() => setAsking(true)}>
        Give up
      </button>
      {isAsking && (
        <Dialog
          title="Give up this run?"
          choices={[
            { label: 'Keep going', run: () => setAsking(false) },
            { label: 'Give up', isDangerous: true, run: onGiveUp },
          ]}
        >
          <p>Your relics and Sparks are lost. You keep the XP and Shards that you have earned.</p>
        </Dialog>
      )}
    </>
  );
}

export function MapScreen({ descent, place, change, onExit }: DescentScreenProps<'map'>) {
  const { settings } = useApp();
  const [focusedId, setFocusedId] = useState(() => plainestOn(descent).id);
  const [boundId, setBoundId] = useState<number | null>(null);
  const [hasLooked, setLooked] = useState(false);
  const enter = (id: number) => change((run, entry) => enterNode(run, id, entry));
  // A second press cuts the hop short, and cannot change where it lands.
  const choose = ({ id }: MapNode) => {
    if (boundId !== null || settings.reducesMotion) enter(boundId ?? id);
    else setBoundId(id);
  };
  const focused = descent.map[boundId ?? focusedId];
  const open = openNodes(descent);
  const floor = descent.path.length + 1;
  const { id: actId, name } = actOf(descent);
  const act = descent.act + 1;
  const look = ({ id }: MapNode) => {
    if (id !== focusedId) setLooked(true);
    setFocusedId(id);
  };
  return (
    <DescentScreen name="descent/map" class={`descent-map act-${actId}`} onBack={onExit}>
      <img class="descent-backdrop" src={spritePicture(`map/${actId}-backdrop`)} alt="" />
      <Chart
        descent={descent}
        open={open}
        focused={focused}
        bound={boundId === null ? null : focused}
        onFocus={look}
        onChoose={choose}
        onArrive={() => enter(focused.id)}
      />
      <div class="map-shore">
        <Sprite name={`map/${actId}-fog`} class="drifts" x={480} y={-115} />
        <Sprite name={`map/${actId}-brink`} />
        <Motes box={[200, -480, 1000, 460]} count={12} colour={ACT_DRESS[actId].motes} />
      </div>
      <Heading
        eyebrow={
          floor > FLOORS
            ? `Act ${act} · The last stair`
            : `Act ${act} · Floor ${floor} of ${FLOORS}`
        }
      >
        {name}
      </Heading>
      <Status descent={descent} />
      <RunLine descent={descent} />
      <NodeDetail descent={descent} node={focused} isOpen={open.includes(focused)} />
      {floor === 1 && (
        <TitleCard
          descent={descent}
          healed={place.healed}
          isDismissed={hasLooked || boundId !== null}
        />
      )}
      {boundId === null && <GiveUp onGiveUp={() => change(giveUp)} />}
    </DescentScreen>
  );
}
