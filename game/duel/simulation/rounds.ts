import { createBot } from '../bots/bot';
import { AFTERMATH_TICKS, type Fight, FULL, INTRO_TICKS, ROUND_TICKS } from '../fight';
import { begin, createFighter, styleOf } from '../rules/fighter';
import { kitOf } from '../rules/kit';

const LAST_BLOW_SLOW_TICKS = 16;

function enter(fight: Fight, phase: Fight['phase']): void {
  fight.phase = phase;
  fight.phaseTick = 0;
}

/** The player must win a round: the clock, and a double knockout, go to the foe. */
function endRound(fight: Fight): void {
  const {
    fighters: [player, foe],
    rounds,
    matchup,
  } = fight;
  const winner = player.hp > 0 && foe.hp === 0 ? 0 : 1;
  const lossesAllowed = matchup.foes.length > 1 ? 1 : matchup.roundsToWin;
  rounds[winner]++;
  if (rounds[0] === matchup.roundsToWin) fight.outcome = 'won';
  if (rounds[1] === lossesAllowed) fight.outcome = 'lost';
  for (const fighter of fight.fighters)
    Object.assign(fighter, { walk: 0, press: null, shadowTicks: 0, effects: [] });
  const isTimeUp = player.hp > 0 && foe.hp > 0;
  if (!isTimeUp) fight.slowMotionTicks = LAST_BLOW_SLOW_TICKS;
  fight.events.push({ kind: 'roundEnded', winner, isTimeUp });
  enter(fight, 'aftermath');
}

function beginRound(fight: Fight): void {
  const {
    fighters: [player, last],
    matchup: { foes, rule },
  } = fight;
  const foe = foes[++fight.round % foes.length];
  fight.fighters = [
    createFighter(0, player.kit),
    createFighter(1, foes.length > 1 ? kitOf(foe.name, foe) : last.kit),
  ];
  fight.fighters[0].hp = Math.min(FULL, player.hp + (rule?.restoredBetweenFoes ?? FULL));
  fight.bot = createBot(fight.random.seed(), foe.skill);
  fight.projectiles = [];
  fight.clock = ROUND_TICKS;
  enter(fight, 'intro');
}

/** Whoever is still standing salutes, or kneels. */
function strikePoses({ fighters }: Fight): void {
  const [player, foe] = fighters;
  const winner = player.hp > 0 && foe.hp === 0 ? player : foe;
  for (const fighter of fighters) {
    const { kind } = fighter.action;
    if (kind === 'free' || kind === 'duck')
      begin(fighter, 'pose', styleOf(fighter).moves[fighter === winner ? 'salute' : 'kneel']);
  }
}

export function keepRounds(fight: Fight): void {
  const { phase, fighters } = fight;
  const phaseTick = ++fight.phaseTick;
  if (phase === 'intro') {
    if (phaseTick === 1) fight.events.push({ kind: 'roundBegan' });
    if (phaseTick < INTRO_TICKS) return;
    fight.events.push({ kind: 'fight' });
    enter(fight, 'fight');
  } else if (phase === 'fight') {
    if (--fight.clock === 0 || fighters.some(({ hp }) => hp === 0)) endRound(fight);
  } else {
    strikePoses(fight);
    if (phase === 'over' || phaseTick < AFTERMATH_TICKS) return;
    if (fight.outcome) {
      fight.events.push({ kind: 'over' });
      enter(fight, 'over');
    } else beginRound(fight);
  }
}
