import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { toTicks } from '../../../../game/core/time';
import type { Fight, FightSetup } from '../../../../game/storm/fight';
import { isGhostReady } from '../../../../game/storm/rules/ghost';
import { fightFrameOf } from '../../../engine/fight/fight-time';
import type { Source } from '../../../engine/input/input';
import { Seats } from '../../../engine/input/seats';
import { useApp, useGraphics } from '../../../ui/app';
import { useFrame } from '../../../ui/hooks';
import { InputReader } from '../input/input-reader';
import { FightScene } from '../scene/fight-scene';
import type { World } from '../scene/world';
import { cueFor, rumblesFor } from '../sound/feedback';
import { STORM_THEMES, WINDS } from '../sound/themes';
import { FightSession } from './fight-session';

/** The last blow is left to sink in for this long before the way on is offered. */
const AFTERMATH_TICKS = toTicks(2.2);
const ORDER_TICKS = toTicks(0.7);

export function hasEnded({ phase, phaseTick }: Fight): boolean {
  return phase === 'over' && phaseTick >= AFTERMATH_TICKS;
}

/** The order to fight stays up for a moment after it is given. */
export function isJustBegun({ phase, phaseTick }: Fight): boolean {
  return phase === 'fight' && phaseTick < ORDER_TICKS;
}

/** Changes whenever anything that the HUD writes out does. Its bars move without it. */
function hudKey(fight: Fight): string {
  const named = fight.fighters.filter(({ rank }) => rank !== 'soldier' && rank !== 'double');
  const states = named.map((each) => [
    each.id,
    each.seat,
    each.form,
    each.hp > 0,
    each.cooldown > 0,
    each.ghost > 0,
    isGhostReady(each),
  ]);
  return `${[fight.phase, fight.round, fight.score.blue, fight.score.red, hasEnded(fight), isJustBegun(fight), states]}`;
}

/** Runs a match in the world, with its sound. The component renders again when the HUD must. */
export function useFight(world: World, setup: FightSetup, sources?: readonly Source[]) {
  const { input, mixer, settings } = useApp();
  const graphics = useGraphics();
  const parts = useMemo(() => {
    const seats = sources && new Seats(input, sources);
    const hands = new InputReader(input, world, seats?.sources);
    const session = new FightSession(setup, (fight) => hands.take(fight));
    return {
      seats,
      session,
      scene: new FightScene(world, session.fight, settings, graphics.flashes),
    };
  }, [world, setup]);
  const { seats, session, scene } = parts;
  const { fight } = session;
  const key = useSignal('');

  useLayoutEffect(() => {
    const stop = session.ticked.on((events) => {
      scene.follow(events);
      for (const event of events) {
        const cue = cueFor(fight, event);
        if (cue) mixer.play(cue);
        for (const [seat, ...rumble] of rumblesFor(event))
          if (seat !== null) input.rumble(...rumble, seats?.sources[seat]);
      }
      scene.isOnVictor = hasEnded(fight);
      key.value = hudKey(fight);
    });
    return () => {
      stop();
      scene.dispose();
    };
  }, [parts]);

  const isGhostly = fight.fighters.some(({ ghost }) => ghost > 0);
  const isLayered = fight.phase === 'fight' && fight.fighters.some(({ rank }) => rank === 'boss');
  useLayoutEffect(() => mixer.setWind(WINDS[isGhostly ? 'ghost' : setup.map]), [setup, isGhostly]);
  useLayoutEffect(
    () => mixer.setMusic({ theme: STORM_THEMES[setup.map], isLayered }),
    [setup, isLayered],
  );

  useFrame('input', () => seats?.keep());
  useFrame('animate', ({ seconds }) =>
    scene.draw(fightFrameOf(session.playback, seconds, graphics.tier)),
  );
  return { ...parts, key: key.value };
}
