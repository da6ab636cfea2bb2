import { compile } from '../../game/run/bulletml/compile';
import { DryRunContext } from '../../game/run/bulletml/dry-run';
import { QUANTITY } from '../../game/run/bulletml/motion-table';
import { orPatternError, PatternError } from '../../game/run/bulletml/pattern-error';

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
  const context = new DryRunContext(compile(source), rank);
  const [emitter] = context.threads;
  const launch = context.launch.bind(context);
  const shots = [];
  const motion = [];
  let tick = 0;
  context.aim = () => AIM;
  context.launch = (direction, speed, threads) => {
    shots.push({ tick, direction: (direction + 360) % 360, speed });
    launch(direction, speed, threads);
  };
  for (; tick < ticks && context.threads.length > 0; tick++) {
    context.tick();
    if (context.threads[0] !== emitter) continue;
    const entries = Object.entries(QUANTITY).map(([name, at]) => [
      name,
      context.motions.get(0, at),
    ]);
    motion.push(Object.fromEntries(entries));
  }
  return { shots, motion };
}

export function errorIn(attempt) {
  const outcome = orPatternError(attempt);
  return outcome instanceof PatternError ? outcome.in('p.xml') : null;
}
