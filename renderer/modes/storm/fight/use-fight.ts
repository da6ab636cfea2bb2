import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { toTicks } from '../../../../game/core/time';
import type { Match, MatchSetup } from '../../../../game/storm/match';
import { isGhostReady } from '../../../../game/storm/rules/ghost';
import { fightFrameOf } from '../../../engine/fight/fight-time';
import type { Source } from '../../../engine/input/input';
import { Seats } from '../../../engine/input/seats';
import { useApp, useStage } from '../../../ui/app';
import { useFrame } from '../../../ui/hooks';
import { Hands } from '../input/hands';
import { FightScene } from '../scene/fight-scene';
import type { World } from '../scene/world';
import { cueFor, rumblesFor } from '../sound/feedback';
import { STORM_THEMES, WINDS } from '../sound/themes';
import { FightSession } from './fight-session';

/** The last blow is left to sink in for this long before the way on is offered. */
const AFTERMATH_TICKS = toTicks(2.2);
const ORDER_TICKS = toTicks(0.7);

export function hasEnded({ phase, phaseTick }: Match): boolean {
  return phase === 'over' && phaseTick >= AFTERMATH_TICKS;
}

/** The order to fight stays up for a moment after it is given. */
export function isJustBegun({ phase, phaseTick }: Match): boolean {
  return phase === 'fight' && phaseTick < ORDER_TICKS;
}

/** Changes whenever anything that the HUD writes out does. Its bars move without it. */
function hudKey(match: Match): string {
  const named = match.fighters.filter(({ rank }) => rank !== 'soldier' && rank !== 'double');
  const states = named.map((each) => [
    each.id,
    each.seat,
    each.form,
    each.hp > 0,
    each.cooldown > 0,
    each.ghost > 0,
    isGhostReady(each),
  ]);
  return `${[match.phase, match.round, match.score.blue, match.score.red, hasEnded(match), isJustBegun(match), states]}`;
}

/** Runs a match in the world, with its sound. The component renders again when the HUD must. */
export function useFight(world: World, setup: MatchSetup, sources?: readonly Source[]) {
  const { input, mixer, settings } = useApp();
  const stage = useStage();
  const fight = useMemo(() => {
    const seats = sources && new Seats(input, sources);
    const hands = new Hands(input, world, seats?.sources);
    const session = new FightSession(setup, (match) => hands.take(match));
    return { seats, session, scene: new FightScene(world, session.match, settings, stage.flashes) };
  }, [world, setup]);
  const { seats, session, scene } = fight;
  const { match } = session;
  const key = useSignal('');

  useLayoutEffect(() => {
    const stop = session.ticked.on((events) => {
      scene.follow(events);
      for (const event of events) {
        const cue = cueFor(match, event);
        if (cue) mixer.play(cue);
        for (const [seat, ...rumble] of rumblesFor(event))
          if (seat !== null) input.rumble(...rumble, seats?.sources[seat]);
      }
      scene.isOnVictor = hasEnded(match);
      key.value = hudKey(match);
    });
    return () => {
      stop();
      scene.dispose();
    };
  }, [fight]);

  const isGhostly = match.fighters.some(({ ghost }) => ghost > 0);
  const isLayered = match.phase === 'fight' && match.fighters.some(({ rank }) => rank === 'boss');
  useLayoutEffect(() => mixer.setWind(WINDS[isGhostly ? 'ghost' : setup.map]), [setup, isGhostly]);
  useLayoutEffect(
    () => mixer.setMusic({ theme: STORM_THEMES[setup.map], isLayered }),
    [setup, isLayered],
  );

  useFrame('input', () => seats?.keep());
  useFrame('animate', ({ seconds }) =>
    scene.draw(fightFrameOf(session.playback, seconds, stage.tier)),
  );
  return { ...fight, key: key.value };
}
