import { NO_ASSISTS } from '../../game/core/assists';
import { INVADERS } from '../../game/storm/content/soldiers';
import type { Match } from '../../game/storm/match';
import { spawn } from '../../game/storm/rules/fighter';
import { lineUp } from '../../game/storm/rulesets/staging';
import { createMatch } from '../../game/storm/simulation/create-match';

const INVADER_COUNT = 20;

/** Eight fighters and twenty invaders, all computer players, none of whom can fall. */
export function crowdedMatch(): Match {
  const entries = (...ids: string[]) => ids.map((kitId) => ({ kitId, seat: null }));
  const own = entries('ren', 'suzu', 'genzo', 'akagi');
  const foes = entries('hayato', 'isamu', INVADERS[0].id, INVADERS[1].id);
  return createMatch(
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
      begin(match) {
        lineUp(match, own, 'blue', 2);
        lineUp(match, foes, 'red', 2);
        for (let index = 0; index < INVADER_COUNT; index++)
          spawn(match, {
            kit: INVADERS[index % INVADERS.length],
            team: 'red',
            x: (index % 10) - 4.5,
            z: index < 10 ? -3 : -4.5,
            yaw: 0,
          });
        match.phase = 'fight';
      },
      review({ fighters }) {
        for (const fighter of fighters)
          Object.assign(fighter, { hp: fighter.maxHp, ghostCooldown: 2 });
      },
    },
  );
}
