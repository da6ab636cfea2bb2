import './endings.css';
import type { ComponentChildren } from 'preact';
import { BOSSES, findFoe } from '../../../../../game/run/descent/content/bestiary';
import { SEAMSTRESS } from '../../../../../game/run/descent/content/seamstress/seamstress';
import type { Descent } from '../../../../../game/run/descent/descent';
import { type EndingId, endingOf } from '../../../../../game/run/descent/progress/endings';
import { FighterStill } from '../parts/fighter-still';
import { Motes, Sprite, Stand } from '../parts/sprite';
import {
  EYE,
  holderPlace,
  LONELY_Y,
  MIDDLE,
  type Place,
  revellerPlace,
  STOOL_Y,
} from './ending-places';

const [FROST, LAMPLIGHT, DAWN] = ['#d8ecff', '#ffd35a', '#fff0c0'];
/** In seconds, between one neighbour's movement and the next's. */
const LAG = 0.37;

interface EndingProps {
  fighterId: string;
  /** Each of them once, bosses first. */
  spared: readonly string[];
}

/** Each world's middle, and the way that it is going. */
const SCRAPS = [
  { name: 'result/scrap-spires', x: -400, y: 300, scale: 0.46, way: [-1, -1] },
  { name: 'result/scrap-swords', x: 410, y: 306, scale: 0.52, way: [1, -1] },
  { name: 'result/scrap-shadows', x: -430, y: 526, scale: 0.74, way: [-1, 1] },
  { name: 'result/scrap-road', x: 440, y: 530, scale: 0.78, way: [1, 1] },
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
              <Stand
                x={MIDDLE + x - way[0] * 110 * scale}
                y={y + 56 * scale}
                size={130 * scale}
                class="grounded"
              >
                <FighterStill
                  fighterId={castaway}
                  facing={x < 0 ? 1 : -1}
                  pixels={192}
                  litBy={FROST}
                />
              </Stand>
            )}
          </Adrift>
        );
      })}
      <Stand x={MIDDLE} y={LONELY_Y + 6} size={104} class="backlit grounded">
        <FighterStill
          fighterId={fighterId}
          facing={-1}
          pixels={256}
          litBy={FROST}
          isAgainstLight
          class="breathes"
        />
      </Stand>
      <Motes box={[400, 380, 480, 240]} count={10} colour={FROST} />
    </>
  );
}

interface CrowdProps {
  ids: readonly string[];
  placeOf(index: number): Place;
  light: string;
  isCheering?: boolean;
}

/** All look toward the middle, and the nearer stand in front. */
function Crowd({ ids, placeOf, light, isCheering = false }: CrowdProps) {
  const crowd = ids.map((id, index) => ({ id, lag: index * LAG, ...placeOf(index) }));
  return (
    <>
      {crowd
        .sort((a, b) => a.y - b.y)
        .map(({ id, lag, x, y, size }) => (
          <Stand key={id} x={MIDDLE + x} y={y} size={size} lag={lag} class="backlit grounded">
            <FighterStill
              fighterId={id}
              facing={x < 0 ? 1 : -1}
              expression="glad"
              stance={isCheering ? 'cheering' : 'standing'}
              pixels={288}
              litBy={light}
              class={isCheering ? 'hops' : 'breathes'}
            />
          </Stand>
        ))}
    </>
  );
}

function Needle({ fighterId, spared }: EndingProps) {
  const holders = spared.filter((id) => id !== SEAMSTRESS.fighter.id);
  return (
    <>
      <Sprite name="result/workroom" />
      {holders.length < spared.length && (
        <Sprite name="result/sleeper" x={900} y={266} scale={0.72} class="breathes" />
      )}
      <Crowd ids={holders} placeOf={holderPlace} light={LAMPLIGHT} />
      <Sprite name="result/work" x={MIDDLE} />
      <Stand x={MIDDLE - 8} y={STOOL_Y + 14} size={250} class="backlit grounded">
        <FighterStill
          fighterId={fighterId}
          pixels={512}
          litBy={LAMPLIGHT}
          isAgainstLight
          class="breathes"
        />
      </Stand>
      <Sprite name="result/needle" x={MIDDLE + EYE.x} y={EYE.y} class="sews" />
      {[-1, 1].map((side) => (
        <Sprite
          key={side}
          name="result/moth"
          x={MIDDLE + side * 200}
          y={110}
          scale={0.7}
          lag={side + 2}
          class="flutters"
        />
      ))}
      <Motes box={[420, 200, 440, 320]} count={14} colour={LAMPLIGHT} />
    </>
  );
}

const BALLOONS = [
  [-590, 250],
  [-540, 380],
  [-160, 130],
  [180, 90],
  [500, 210],
  [596, 360],
];

/** The three bosses are in the picture itself. */
function WholeCloth({ fighterId, spared }: EndingProps) {
  return (
    <>
      <Sprite name="result/whole-cloth" />
      {BALLOONS.map(([x, y], index) => (
        <Sprite
          key={x}
          name="result/balloon"
          x={MIDDLE + x}
          y={y}
          lag={1 + index * 7}
          class="ascends"
        />
      ))}
      <Crowd ids={spared.slice(BOSSES.length)} placeOf={revellerPlace} light={DAWN} isCheering />
      <Stand x={MIDDLE} y={616} size={206} class="backlit grounded">
        <FighterStill
          fighterId={fighterId}
          expression="glad"
          stance="cheering"
          litBy={DAWN}
          class="breathes"
        />
      </Stand>
      <Motes box={[200, 260, 880, 320]} count={22} colour={DAWN} />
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
