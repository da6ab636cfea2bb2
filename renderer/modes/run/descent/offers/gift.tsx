import { fighterById } from '../../../../../game/run/content/fighters/roster';
import { foeById } from '../../../../../game/run/descent/content/bestiary';
import { Portrait } from '../../screens/widgets';
import { Feed } from './feed';

/** A keepsake passes from the foe, through its shrine, to the player. */
export function Gift({ foeId, fighterId }: { foeId: string; fighterId: string }) {
  const [giver, taker] = [foeById(foeId).fighter, fighterById(fighterId)];
  return (
    <ul class="feeds" data-brief="false">
      <Feed
        way="A gift to"
        name={taker.name}
        reason="In thanks for your mercy"
        hue={taker.accent}
        isInward={false}
      >
        <Portrait fighter={taker} />
      </Feed>
      <Feed
        way="From"
        name={giver.name}
        reason="Their own special power"
        hue={giver.accent}
        isInward
      >
        <Portrait fighter={giver} />
      </Feed>
    </ul>
  );
}
