import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { toTicks } from '../../../../game/core/time';
import type { Fight } from '../../../../game/duel/fight';
import { SLOTS } from '../../../../game/duel/item';
import { canTransform } from '../../../../game/duel/rules/shadow';
import { fightFrameOf } from '../../../engine/fight/fight-time';
import { type PlayOptions, usePlay } from '../../../shell/use-play';
import { useApp, useGraphics } from '../../../ui/app';
import { useFrame } from '../../../ui/hooks';
import { DUEL_ACTIONS } from '../input/controls';
import { FightScene } from '../scene/fight-scene';
import { useWorld } from '../scene/use-world';
import { cueFor, rumbleFor } from '../sound/feedback';
import { DUEL_THEMES } from '../sound/themes';
import type { FightSession } from './fight-session';

const ORDER_TICKS = toTicks(0.6);

/** The order to fight stays up for a moment after it is given. */
export function isJustBegun({ phase, phaseTick }: Fight): boolean {
  return phase === 'fight' && phaseTick < ORDER_TICKS;
}

/** Changes whenever anything that the HUD writes out does. Its gauges move without it. */
function hudKey(fight: Fight): string {
  const [player] = fight.fighters;
  return `${[
    fight.phase,
    fight.rounds,
    isJustBegun(fight),
    canTransform(player),
    player.shadowTicks > 0,
    player.rangedCooldown > 0,
    player.droppedAt === null,
    SLOTS.map((slot) => player.abilityCooldowns[slot] > 0),
    fight.fighters.map(({ effects }) => effects.map(({ perk }) => perk.id)),
  ]}`;
}

interface FightOptions extends Pick<PlayOptions, 'isLive' | 'onAction'> {
  readonly showsHitboxes?: boolean;
}

/**
 * Runs a fight in the world, with its sound. It waits while there is no scene to see it in. The
 * component renders again when the HUD must.
 */
export function useFight(session: FightSession, options: FightOptions) {
  const { input, mixer, settings } = useApp();
  const graphics = useGraphics();
  const world = useWorld();
  const { fight, playback } = session;
  const key = useSignal('');
  const scene = useMemo(
    () => world && new FightScene(world, fight, settings, graphics.flashes),
    [world, fight],
  );
  const pause = usePlay(session, {
    ...options,
    actions: DUEL_ACTIONS,
    get speed() {
      return scene?.slowMotion.speed ?? 0;
    },
  });

  useLayoutEffect(() => {
    const stop = session.ticked.on((events) => {
      scene?.follow(events);
      for (const event of events) {
        const [cue, rumble] = [cueFor(fight, event), rumbleFor(event)];
        if (cue) mixer.play(cue);
        if (rumble) input.rumble(...rumble);
      }
      key.value = hudKey(fight);
    });
    return () => {
      stop();
      scene?.dispose();
    };
  }, [session, scene]);

  const { arena, isBoss } = fight.matchup;
  const isLayered = isBoss || fight.fighters[0].shadowTicks > 0;
  useLayoutEffect(
    () => mixer.setMusic({ theme: DUEL_THEMES[arena], isLayered }),
    [arena, isLayered],
  );

  useFrame('animate', ({ seconds }) => {
    if (!scene) return;
    scene.showsHitboxes = options.showsHitboxes ?? false;
    scene.draw(fightFrameOf(playback, seconds, graphics.tier));
  });
  return { pause, isReady: scene !== null, key: key.value };
}
