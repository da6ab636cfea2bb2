import { OpenSky } from '../../game/run/bulletml/census';
import { compile } from '../../game/run/bulletml/compile';
import { QUANTITY } from '../../game/run/bulletml/helms';
import { Mistake, orMistake } from '../../game/run/bulletml/mistake';

export const AIM = 150;

export const pattern = (top, rest = '', type = 'vertical') =>
  `<bulletml type="${type}">\n<action label="top">${top}</action>\n${rest}</bulletml>`;
export const tag = (name, value, type) =>
  `<${name}${type ? ` type="${type}"` : ''}>${value}</${name}>`;
export const fire = (inside = '', bullet = '') =>
  `<fire>${inside}<bullet>${bullet}</bullet></fire>`;
export const repeat = (times, body) =>
  `<repeat><times>${times}</times><action>${body}</action></repeat>`;
export const wait = (ticks) => tag('wait', ticks);

/** Runs it with the player at `AIM`. Gives each shot, and the emitter's motion after each tick. */
export function trace(source, { ticks = 100, rank = 0.5 } = {}) {
  const sky = new OpenSky(compile(source), rank);
  const [emitter] = sky.pilots;
  const launch = sky.launch.bind(sky);
  const shots = [];
  const motion = [];
  let tick = 0;
  sky.aim = () => AIM;
  sky.launch = (direction, speed, pilot) => {
    shots.push({ tick, direction: (direction + 360) % 360, speed });
    launch(direction, speed, pilot);
  };
  for (; tick < ticks && sky.pilots.length > 0; tick++) {
    sky.tick();
    if (sky.pilots[0] !== emitter) continue;
    const entries = Object.entries(QUANTITY).map(([name, at]) => [name, sky.helms.get(0, at)]);
    motion.push(Object.fromEntries(entries));
  }
  return { shots, motion };
}

export function mistakeIn(attempt) {
  const outcome = orMistake(attempt);
  return outcome instanceof Mistake ? outcome.in('p.xml') : null;
}
