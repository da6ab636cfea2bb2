import './endings.css';
import type { ComponentChildren } from 'preact';
import { BOSSES, findFoe } from '../../../../../game/run/descent/content/bestiary';
import { SEAMSTRESS } from '../../../../../game/run/descent/content/seamstress/seamstress';
import type { Descent } from '../../../../../game/run/descent/descent';
import { type EndingId, endingOf } from '../../../../../game/run/descent/progress/endings';
import { Motes, Sprite } from '../parts/sprite';
import { Actor, type Light, Troupe } from './cast';
import {
  HAULERS,
  HEIR,
  HERO,
  handOf,
  LAST_STITCH,
  LONELY_Y,
  MIDDLE,
  REVELLERS,
} from './ending-places';

const [LAMPLIGHT, DAWN] = ['#ffd35a', '#fff0c0'];
const FROST_LIGHT: Light = { x: 0, colour: '#d8ecff', shade: '#98a8e0' };
const LAST_LIGHT: Light = { x: -60, colour: LAMPLIGHT, shade: '#d0a0b0' };
const NEEDLE_LIGHT: Light = { x: 0, colour: '#ffd070', shade: '#c090c0' };
const SUNLIGHT: Light = { x: -340, colour: '#ffd078', shade: '#b088c0' };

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
                light={FROST_LIGHT}
              />
            )}
          </Adrift>
        );
      })}
      <Actor
        fighterId={fighterId}
        place={{ x: 0, y: LONELY_Y, unit: 1 }}
        facing={-1}
        light={LAST_LIGHT}
        class="breathes"
      />
      <Motes box={[480, 400, 320, 220]} count={10} colour={LAMPLIGHT} />
    </>
  );
}

/** The thread, from the last stitch through every hand that is on it. */
function HauledThread({ hands }: { hands: number }) {
  const knots = [LAST_STITCH, ...HAULERS.slice(0, hands).map(handOf)];
  return (
    <>
      {knots.slice(1).map(([x, y], index) => {
        const [across, down] = [knots[index][0] - x, knots[index][1] - y];
        const style = {
          '--x': MIDDLE + x,
          '--y': y,
          '--length': Math.hypot(across, down),
          rotate: `${Math.atan2(down, across)}rad`,
        };
        return <span key={x} class="hauled-cord" style={style} />;
      })}
    </>
  );
}

/** The Seamstress, if she was spared, is in the picture itself. */
function Needle({ fighterId, spared }: EndingProps) {
  const friends = spared.filter((id) => id !== SEAMSTRESS.fighter.id);
  const isAsleep = friends.length < spared.length;
  return (
    <>
      <Sprite name={isAsleep ? 'result/needle-asleep' : 'result/needle-gone'} />
      <Troupe ids={friends} marks={HAULERS} light={NEEDLE_LIGHT} />
      <HauledThread hands={friends.length} />
      <Actor
        fighterId={fighterId}
        place={HEIR}
        facing={HEIR.facing}
        stance={HEIR.stance}
        expression="glad"
        light={NEEDLE_LIGHT}
      />
      <Motes box={[440, 120, 400, 320]} count={14} colour={LAMPLIGHT} />
    </>
  );
}

/** The three bosses are in the picture itself. */
function WholeCloth({ fighterId, spared }: EndingProps) {
  return (
    <>
      <Sprite name="result/whole-cloth" />
      <Troupe ids={spared.slice(BOSSES.length)} marks={REVELLERS} light={SUNLIGHT} class="hops" />
      <Troupe ids={[fighterId]} marks={[HERO]} light={SUNLIGHT} />
      <Motes box={[120, 250, 460, 170]} count={10} colour={DAWN} />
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
