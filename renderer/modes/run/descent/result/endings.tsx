import './endings.css';
import type { ComponentChildren } from 'preact';
import { BOSSES, findFoe } from '../../../../../game/run/descent/content/bestiary';
import { SEAMSTRESS } from '../../../../../game/run/descent/content/seamstress/seamstress';
import type { Descent } from '../../../../../game/run/descent/descent';
import { type EndingId, endingOf } from '../../../../../game/run/descent/progress/endings';
import { INK } from '../../art/pen';
import { Motes, Sprite } from '../parts/sprite';
import { BODY } from '../parts/stances';
import { Actor, Crowd } from './cast';
import {
  holderPlace,
  LONELY_Y,
  MIDDLE,
  NEEDLE,
  revellerPlace,
  SITTER,
  STOOL_Y,
} from './ending-places';

const [FROST, LAMPLIGHT, DAWN] = ['#d8ecff', '#ffd35a', '#fff0c0'];

interface EndingProps {
  fighterId: string;
  /** Each of them once, bosses first. */
  spared: readonly string[];
}

/** Each world's middle, and the way that it is going. */
const SCRAPS = [
  { name: 'result/scrap-spires', x: -462, y: 316, scale: 0.54, way: [-1, -1] },
  { name: 'result/scrap-swords', x: 462, y: 226, scale: 0.62, way: [1, -1] },
  { name: 'result/scrap-shadows', x: -520, y: 522, scale: 0.6, way: [-1, 1] },
  { name: 'result/scrap-road', x: 514, y: 474, scale: 0.64, way: [1, 1] },
] as const;

function Adrift({
  way: [across, down],
  children,
}: {
  way: readonly number[];
  children: ComponentChildren;
}) {
  return (
    <span class="adrift" style={{ '--across': across, '--down': down }}>
      {children}
    </span>
  );
}

/** Too few were spared to hold anything, and each is carried off on a different world. */
function LooseEnds({ fighterId, spared }: EndingProps) {
  return (
    <>
      <Sprite name="result/loose-ends" />
      {SCRAPS.map(({ name, x, y, scale, way }, index) => {
        const castaway = spared[SCRAPS.length - 1 - index];
        return (
          <Adrift key={name} way={way}>
            <Sprite name={name} x={MIDDLE + x} y={y} scale={scale} />
            {castaway && (
              <Actor
                fighterId={castaway}
                place={{ x: x - way[0] * 30 * scale, y: y + 56 * scale, unit: scale / 2 }}
                facing={x < 0 ? 1 : -1}
                keyline={FROST}
              />
            )}
          </Adrift>
        );
      })}
      <Actor
        fighterId={fighterId}
        place={{ x: 0, y: LONELY_Y, unit: 1 }}
        facing={-1}
        keyline={INK}
        class="breathes lamplit"
      />
      <Motes box={[480, 400, 320, 220]} count={10} colour={LAMPLIGHT} />
    </>
  );
}

function Needle({ fighterId, spared }: EndingProps) {
  const ids = spared.filter((id) => id !== SEAMSTRESS.fighter.id);
  const holders = { ids, placeOf: holderPlace, level: BODY.hem };
  return (
    <>
      <Sprite name="result/workroom" />
      {ids.length < spared.length && (
        <Sprite name="result/sleeper" x={1030} y={300} scale={0.8} class="breathes" />
      )}
      <Crowd {...holders} stance="behindHem" keyline={LAMPLIGHT} />
      <Sprite name="result/work" x={MIDDLE} />
      <Crowd {...holders} stance="overHem" keyline={INK} ranks={1} />
      <Sprite name="result/needle" x={MIDDLE + NEEDLE.x} y={NEEDLE.y} class="sews" />
      <Actor
        fighterId={fighterId}
        place={{ ...SITTER, y: STOOL_Y }}
        level={BODY.seat}
        stance="sewing"
        class="lamplit"
        keyline={INK}
      />
      {[-1, 1].map((side) => (
        <Sprite
          key={side}
          name="result/moth"
          x={MIDDLE + side * 236}
          y={170 - side * 110}
          scale={0.7}
          lag={side + 2}
          class="flutters"
        />
      ))}
      <Motes box={[420, 200, 440, 320]} count={14} colour={LAMPLIGHT} />
    </>
  );
}

/** The three bosses are in the picture itself. */
function WholeCloth({ fighterId, spared }: EndingProps) {
  return (
    <>
      <Sprite name="result/whole-cloth" />
      <Crowd
        ids={spared.slice(BOSSES.length)}
        placeOf={revellerPlace}
        stance="cheering"
        keyline={DAWN}
        class="hops"
      />
      <Actor
        fighterId={fighterId}
        place={{ x: 0, y: 642, unit: 0.9 }}
        expression="glad"
        stance="cheering"
        keyline={DAWN}
        class="breathes"
      />
      <Motes box={[300, 260, 680, 320]} count={16} colour={DAWN} />
    </>
  );
}

const SCENES = {
  'loose-ends': LooseEnds,
  needle: Needle,
  'whole-cloth': WholeCloth,
} satisfies Record<EndingId, unknown>;

/** The picture that a win has earned. */
export function Ending({ descent }: { descent: Descent }) {
  const Scene = SCENES[endingOf(descent)];
  const spared = [...new Set(descent.spared)]
    .flatMap((id) => findFoe(id) ?? [])
    .sort((a, b) => Number(BOSSES.includes(b)) - Number(BOSSES.includes(a)));
  return <Scene fighterId={descent.fighterId} spared={spared.map(({ fighter }) => fighter.id)} />;
}
