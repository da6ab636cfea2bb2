import type { FightEvent } from '../../../../game/storm/events';
import type { Fight } from '../../../../game/storm/fight';
import { isGhostReady } from '../../../../game/storm/rules/ghost';
import { hasEnded } from '../../../../game/storm/rulesets/staging';
import type { Presenter } from '../../../engine/fight/presenter';
import { isJustBegun } from '../../../ui/fight/banner';
import type { FightScene } from '../scene/fight-scene';
import { STORM_CUES } from '../sound/cues';
import { cueFor, rumblesFor } from '../sound/feedback';
import { STORM_THEMES } from '../sound/themes';

function hudKey(fight: Fight): string {
  const { phase, round, score, fighters } = fight;
  const named = fighters.filter(({ rank }) => rank !== 'soldier' && rank !== 'double');
  const states = named.map((each) => [
    each.id,
    each.seat,
    each.form,
    each.hp > 0,
    each.cooldown > 0,
    each.ghost > 0,
    isGhostReady(each),
  ]);
  return `${[phase, round, score.blue, score.red, hasEnded(fight), isJustBegun(fight), states]}`;
}

export function presenterOf(scene: FightScene): Presenter<Fight, FightEvent> {
  return {
    scene,
    cues: STORM_CUES,
    cueFor,
    rumblesFor,
    hudKey,
    musicFor: ({ setup, phase, fighters }) => ({
      theme: STORM_THEMES[setup.map],
      isLayered: phase === 'fight' && fighters.some(({ rank }) => rank === 'boss'),
    }),
  };
}
