import './map.css';
import { useState } from 'preact/hooks';
import { FLOORS } from '../../../../../game/run/descent/act';
import type { Descent, MapNode } from '../../../../../game/run/descent/descent';
import { currentNode, openNodes } from '../../../../../game/run/descent/progress/map';
import { lastMeeting } from '../../../../../game/run/descent/progress/progress';
import { enterNode, giveUp } from '../../../../../game/run/descent/progress/travel';
import { useApp } from '../../../../ui/app';
import { Dialog } from '../../../../ui/dialog';
import { DescentScreen } from '../parts/descent-screen';
import { Heading } from '../parts/heading';
import type { DescentScreenProps } from '../parts/screen-props';
import { Motes, Sprite, spritePicture } from '../parts/sprite';
import { Status } from '../parts/status';
import { Chart } from './chart';
import { describeNode, MEMORIES, NODE_HUES } from './node-words';

/** The straightest way on that is no champion, since a player may take it without a look. */
function plainestOn(descent: Descent): MapNode {
  const drift = ({ lane }: MapNode) => Math.abs(lane - (currentNode(descent)?.lane ?? 1));
  const open = [...openNodes(descent)].sort((a, b) => drift(a) - drift(b));
  return open.find(({ kind }) => kind !== 'champion') ?? open[0] ?? descent.map[0];
}

function Detail({ act, node, isOpen }: { act: number; node: MapNode; isOpen: boolean }) {
  const { saves, input } = useApp();
  const { kind, title, terms } = describeNode(act, node);
  const meeting = node.foeId && lastMeeting(saves.save, node.foeId);
  return (
    <section id="map-detail" class="map-detail" style={{ '--hue': NODE_HUES[node.kind] }}>
      <p class="eyebrow">
        {kind}
        {isOpen && input.device.value === 'touch' && <small>Tap twice to go</small>}
      </p>
      <h3>{title}</h3>
      <p>{terms}</p>
      {meeting && <b>{MEMORIES[meeting]}</b>}
    </section>
  );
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

export function MapScreen({ descent, change, onExit }: DescentScreenProps<'map'>) {
  const { settings } = useApp();
  const [focusedId, setFocusedId] = useState(() => plainestOn(descent).id);
  const [boundId, setBoundId] = useState<number | null>(null);
  const enter = (id: number) => change((run, entry) => enterNode(run, id, entry));
  // A second press cuts the hop short, and cannot change where it lands.
  const choose = ({ id }: MapNode) => {
    if (boundId !== null || settings.reducesMotion) enter(boundId ?? id);
    else setBoundId(id);
  };
  const focused = descent.map[boundId ?? focusedId];
  const open = openNodes(descent);
  const floor = descent.path.length + 1;
  return (
    <DescentScreen name="descent/map" class="descent-map" onBack={onExit}>
      <img class="descent-backdrop" src={spritePicture('map/cavern')} alt="" />
      <Chart
        descent={descent}
        open={open}
        focused={focused}
        bound={boundId === null ? null : focused}
        onFocus={({ id }) => setFocusedId(id)}
        onChoose={choose}
        onArrive={() => enter(focused.id)}
      />
      <div class="map-shore">
        <Sprite name="map/fog" class="drifts" x={480} y={-115} />
        <Sprite name="map/brink" />
        <Motes box={[200, -480, 1000, 460]} count={12} colour="#3ff0c0" />
      </div>
      <Heading eyebrow={floor > FLOORS ? 'The last stair' : `Floor ${floor} of ${FLOORS}`}>
        The Ossuary
      </Heading>
      <Status descent={descent} />
      <Detail act={descent.act} node={focused} isOpen={open.includes(focused)} />
      {boundId === null && <GiveUp onGiveUp={() => change(giveUp)} />}
    </DescentScreen>
  );
}
