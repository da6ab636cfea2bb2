import { NO_ASSISTS } from '../../game/core/assists';
import { INVADERS } from '../../game/storm/content/soldiers';
import type { Fight } from '../../game/storm/fight';
import { spawn } from '../../game/storm/rules/fighter';
import { BATTLE } from '../../game/storm/rulesets/battle';
import { lineUp } from '../../game/storm/rulesets/staging';
import { createFight } from '../../game/storm/simulation/create-fight';

const INVADER_COUNT = 20;

/** Eight fighters and twenty invaders, all computer players, none of whom can fall. */
export function crowdedFight(): Fight {
  const entries = (...ids: string[]) => ids.map((kitId) => ({ kitId, seat: null }));
  const own = entries('ren', 'suzu', 'genzo', 'akagi');
  const foes = entries('hayato', 'isamu', INVADERS[0].id, INVADERS[1].id);
  return createFight(
    {
      seed: 1,
      mode: 'battle',
      map: 'castle',
      difficulty: 'hard',
      assists: NO_ASSISTS,
      team: 'blue',
      own,
      foes,
    },
    {
      ...BATTLE,
      begin(fight) {
        lineUp(fight, own, 'blue', 2);
        lineUp(fight, foes, 'red', 2);
        for (let index = 0; index < INVADER_COUNT; index++)
          spawn(fight, {
            kit: INVADERS[index % INVADERS.length],
            team: 'red',
            x: (index % 10) - 4.5,
            z: index < 10 ? -3 : -4.5,
            yaw: 0,
          });
        fight.phase = 'fight';
      },
      review({ fighters }) {
        for (const fighter of fighters)
          Object.assign(fighter, { hp: fighter.maxHp, ghostCooldown: 2 });
      },
    },
  );
}
