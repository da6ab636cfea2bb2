import { toTicks } from '../../../../../game/core/time';
import type { Battle, BattleEvent, BattleStep } from '../../../../../game/run/descent/battle';
import { ART_MULTIPLIER } from '../../../../../game/run/descent/rules/turn';
import { patternOf } from '../../../../../game/run/descent/rules/waves';
import { strikeForce } from '../../../../../game/run/rules/strike';
import type { Cue, Cues, PlayCue } from '../../../../engine/audio/cues/cue';
import type { Music } from '../../../../engine/audio/music/track';
import type { FightSound } from '../../../../engine/fight/fight-sound';
import type { Clock } from '../../../../engine/fight/playback';
import { CombatSound, panAt } from '../../sound/combat-sound';
import { WAITING_FORMS } from '../../sound/tracks/scoring';
import { ACT_SOUNDS } from './act-sounds';
import { BossBeat, isInWave } from './boss-beat';
import { ALLY_CUES, BATTLE_CUES, RELIC_CUES } from './cues';
import { Gestures } from './gestures';

/** Long enough for a cadence to ring out in the battle's own room. */
const CADENCE_TICKS = toTicks(7);
const CADENCES: Partial<Record<BattleStep['kind'], string>> = {
  won: 'won',
  spared: 'won',
  lost: 'lost',
};

function formOf(battle: Battle): string {
  const { boss, state } = battle;
  if (!boss) return state.woundedTurn > 0 ? 'climax' : 'main';
  return isInWave(battle) ? patternOf(battle).id : WAITING_FORMS[state.bossPhase];
}

/** A blow is being aimed that could end the battle. */
function isFinishing({ state, player, enemy, art }: Battle): boolean {
  const { kind } = state.step;
  if (state.enemyHpFloor > 0 || (kind !== 'aim' && kind !== 'art')) return false;
  const multiplier = kind === 'art' ? (art.multiplier ?? ART_MULTIPLIER) : 1;
  return state.enemyHp <= strikeForce('perfect', player.stats, enemy.stats) * multiplier;
}

/** The sound of a battle of the Descent. */
export class BattleSound implements FightSound<Battle, BattleEvent> {
  readonly cues: readonly Cue[];
  private readonly combat: CombatSound;
  private readonly beat = new BossBeat();
  private readonly gestures = new Gestures();

  constructor({ foe, boss, setup }: Battle) {
    this.combat = new CombatSound(foe.fighter, 0);
    const own: Cues[] = [BATTLE_CUES, RELIC_CUES];
    if (boss) own.push(ACT_SOUNDS[setup.act].gestures, ALLY_CUES);
    this.cues = [...this.combat.cues, ...own.flatMap(Object.values)];
  }

  hear(battle: Battle, events: readonly BattleEvent[], play: PlayCue): void {
    this.beat.follow(battle);
    this.gestures.follow(battle, play);
    for (let index = 0; index < events.length; index++) this.react(battle, events[index], play);
  }

  musicFor(battle: Battle): Music | null {
    const { boss, setup, state } = battle;
    const cadence = CADENCES[state.step.kind];
    if (cadence && state.stepTick >= CADENCE_TICKS) return null;
    const stakes = boss ? state.bossPhase : Number(setup.kind === 'champion');
    const { track, place } = ACT_SOUNDS[setup.act][boss ? 'boss' : 'battle'];
    return {
      track,
      place,
      form: cadence ?? formOf(battle),
      intensity: this.combat.tension.intensity(state.playerHp / setup.maxHp, stakes),
      isHushed: isFinishing(battle),
    };
  }

  pulseOf(battle: Battle, clock: Pick<Clock, 'blend' | 'scaled'>) {
    return this.beat.pulseOf(battle, clock);
  }

  private react(battle: Battle, event: BattleEvent, play: PlayCue): void {
    switch (event.kind) {
      case 'gestured':
        this.gestures.begin(battle, event, play);
        break;
      case 'relicActed':
        play(RELIC_CUES[event.look], panAt(event.at));
        break;
      case 'chose':
        if (event.choice === 'strike' || event.choice === 'art') play(BATTLE_CUES[event.choice]);
        break;
      case 'cursorStopped':
      case 'artStep':
        play(BATTLE_CUES[event.grade], 'at' in event ? panAt(event.at) : 0);
        break;
      case 'pipFilled':
        play(BATTLE_CUES.pipFilled, 0, 1, event.pips - 1);
        break;
      case 'dareStep':
      case 'shieldBroke':
      case 'destroyed':
        play(BATTLE_CUES[event.kind], panAt(event.at));
        break;
      case 'dareSet':
      case 'darePassed':
      case 'dareFailed':
      case 'spared':
        play(BATTLE_CUES[event.kind]);
        break;
      case 'allyJoined':
        play(ALLY_CUES.allyJoined);
        break;
      case 'allyShot':
        play(ALLY_CUES.allyShot, panAt(event.at));
        break;
      case 'turnBegan':
      case 'spotStruck':
        break;
      default:
        // Nobody is felled at the end of a trial.
        if (event.kind !== 'won' || battle.setup.kind !== 'trial')
          this.combat.hear(event, panAt(battle.state.soul), play);
    }
  }
}
