import { toTicks } from '../../../../../game/core/time';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import { isMovement } from '../../../../../game/run/descent/boss';
import type { Meeting } from '../../../../../game/run/descent/foe';
import { isPlayingOut } from '../../../../../game/run/descent/rules/phases';
import { patternOf } from '../../../../../game/run/descent/rules/waves';

const LINE_TICKS = toTicks(3);

function waveLineOf(battle: Battle): string | undefined {
  const { foe, boss, state } = battle;
  const pattern = patternOf(battle);
  if (isPlayingOut(battle)) return boss?.encore;
  return isMovement(pattern) ? pattern.line : foe.taunts[state.turn % foe.taunts.length];
}

function answerTo({ kind }: BattleEvent, { foe, boss, state }: Battle): string | undefined {
  switch (kind) {
    case 'hit':
      return state.wave.hits === 1 ? foe.jeer : undefined;
    case 'spotStruck':
      return boss?.sameSpot;
    case 'phaseShifted':
      return boss?.phases[state.bossPhase].line;
    case 'darePassed':
      return foe.lines.passed;
    case 'dareFailed':
      return foe.lines.failed;
    default:
      return undefined;
  }
}

/** What the foe is saying. Some lines last as long as a step, and the rest for a few seconds. */
export class Chatter {
  /** Counts every change of line. */
  changes = 0;
  private remark = '';
  private until = 0;
  private wasWounded: boolean;

  constructor(
    battle: Battle,
    private readonly meeting: Meeting | undefined,
  ) {
    this.wasWounded = battle.state.woundedTurn > 0;
  }

  follow(battle: Battle, events: readonly BattleEvent[]): void {
    const { state, foe, boss } = battle;
    if (this.remark && state.tick >= this.until) this.say('', state.tick);
    if (!this.wasWounded && state.woundedTurn > 0 && !boss)
      this.say(foe.fighter.asEnemy.lines.half, state.tick);
    this.wasWounded = state.woundedTurn > 0;
    for (let index = 0; index < events.length; index++) {
      const answer = answerTo(events[index], battle);
      if (answer) this.say(answer, state.tick);
    }
  }

  lineOf(battle: Battle): string | undefined {
    const { setup, foe, state } = battle;
    const { lines } = foe.fighter.asEnemy;
    if (setup.kind === 'trial') return '';
    switch (state.step.kind) {
      case 'intro':
        return this.meeting ? foe.greetings[this.meeting] : lines.start;
      case 'talk':
        return state.dare?.index === 1 ? foe.lines.fallback : foe.lines.dare;
      case 'cue':
      case 'dodge':
        return this.remark || waveLineOf(battle);
      case 'won':
        return lines.beaten;
      case 'spared':
        return foe.lines.spared;
      case 'lost':
        return lines.victorious;
      default:
        return this.remark;
    }
  }

  private say(line: string, tick: number): void {
    this.remark = line;
    this.until = tick + LINE_TICKS;
    this.changes++;
  }
}
