import './endings.css';
import { BOSSES, findFoe } from '../../../../../game/run/descent/content/bestiary';
import { SEAMSTRESS } from '../../../../../game/run/descent/content/seamstress/seamstress';
import type { Descent } from '../../../../../game/run/descent/descent';
import { type EndingId, endingOf } from '../../../../../game/run/descent/progress/endings';
import { Motes, Sprite } from '../parts/sprite';
import { Actor, type Light, Troupe } from './cast';
import {
  BOBBIN,
  HAULERS,
  HEIR,
  HERO,
  handsOf,
  ISLANDS,
  LONELY,
  MIDDLE,
  ONLOOKER,
  REVELLERS,
} from './ending-places';

const [LAMPLIGHT, DAWN] = ['#ffd35a', '#fff0c0'];
const RENT_LIGHT: Light = { x: 0, colour: '#ffd262', shade: '#8868b0' };
const NEEDLE_LIGHT: Light = { x: 0, colour: '#ffd070', shade: '#c090c0' };
const SUNLIGHT: Light = { x: 120, colour: '#ffd262', shade: '#9070b0' };

interface EndingProps {
  fighterId: string;
  /** Each of them once, bosses first. */
  spared: readonly string[];
}

/** Where somebody stands on an island of full size. */
const CASTAWAY = { aside: 108, down: 6, unit: 0.34 };

/** Too few were spared to hold anything, and each is carried off on a different world. */
function LooseEnds({ fighterId, spared }: EndingProps) {
  return (
    <>
      <Sprite name="result/loose-ends" />
      {ISLANDS.map(({ name, x, y, scale, tilt, narrow }, index) => {
        const castaway = spared[index];
        const way = Math.sign(x);
        const aside = -way * CASTAWAY.aside * scale;
        const style = {
          '--way': way,
          '--turn': index,
          '--x': MIDDLE + x,
          '--y': y,
          '--narrow-x': MIDDLE + narrow[0],
          '--narrow-y': narrow[1],
        };
        return (
          <span key={name} class="adrift" style={style}>
            <Sprite name={`result/island-${name}`} scale={scale} />
            {castaway && (
              <Actor
                fighterId={castaway}
                place={{
                  x: aside - MIDDLE,
                  y: CASTAWAY.down * scale + aside * tilt,
                  unit: CASTAWAY.unit * scale,
                }}
                facing={x < 0 ? 1 : -1}
                light={RENT_LIGHT}
              />
            )}
          </span>
        );
      })}
      <Actor
        fighterId={fighterId}
        place={LONELY}
        stance={LONELY.stance}
        light={RENT_LIGHT}
        class="breathes"
      />
      <Motes box={[380, 200, 560, 380]} count={10} colour={LAMPLIGHT} />
    </>
  );
}

/** Half the width of a hauler's fist, which hides the thread that is in it. */
const FIST = 4.6;

/** The thread, from its bobbin through every hand that is on it. */
function HauledThread({ haulers }: { haulers: number }) {
  const knots = [BOBBIN, ...HAULERS.slice(0, haulers).flatMap(handsOf)];
  return (
    <>
      {knots.slice(1).map(([x, y], index) => {
        const [across, down] = [knots[index][0] - x, knots[index][1] - y];
        const style = {
          '--x': MIDDLE + x,
          '--y': y,
          '--fist': FIST,
          '--length': Math.hypot(across, down) - FIST * (index ? 2 : 1),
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
      <Troupe ids={friends} marks={[...HAULERS, ONLOOKER]} light={NEEDLE_LIGHT} />
      <HauledThread haulers={friends.length} />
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

/** The three bosses have gone to their rest, and only their things are in the picture. */
function WholeCloth({ fighterId, spared }: EndingProps) {
  return (
    <>
      <Sprite name="result/whole-cloth" />
      <Troupe ids={spared.slice(BOSSES.length)} marks={REVELLERS} light={SUNLIGHT} class="hops" />
      <Troupe ids={[fighterId]} marks={[HERO]} light={SUNLIGHT} />
      <Motes box={[560, 420, 440, 180]} count={10} colour={DAWN} />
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
