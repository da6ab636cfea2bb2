import { Opponent } from '../bots/opponent';
import { AFTERMATH_TICKS, type Fight, FULL, INTRO_TICKS, ROUND_TICKS } from '../fight';
import { begin, createDuellist, styleOf } from '../rules/duellist';
import { kitOf } from '../rules/kit';

function enter(fight: Fight, phase: Fight['phase']): void {
  fight.phase = phase;
  fight.phaseTick = 0;
}

/** The player must win a round: the clock, and a double knockout, go to the foe. */
function endRound(fight: Fight): void {
  const {
    duellists: [player, foe],
    rounds,
    encounter,
  } = fight;
  const winner = player.health > 0 && foe.health === 0 ? 0 : 1;
  const lossesAllowed = encounter.foes.length > 1 ? 1 : encounter.roundsToWin;
  rounds[winner]++;
  if (rounds[0] === encounter.roundsToWin) fight.outcome = 'won';
  if (rounds[1] === lossesAllowed) fight.outcome = 'lost';
  for (const duellist of fight.duellists)
    Object.assign(duellist, { walk: 0, press: null, shadowTicks: 0, effects: [] });
  fight.events.push({ kind: 'roundEnded', winner, isTimeUp: player.health > 0 && foe.health > 0 });
  enter(fight, 'aftermath');
}

function beginRound(fight: Fight): void {
  const {
    duellists: [player, last],
    encounter: { foes, rule },
  } = fight;
  const foe = foes[++fight.round % foes.length];
  fight.duellists = [
    createDuellist(0, player.kit),
    createDuellist(1, foes.length > 1 ? kitOf(foe.name, foe) : last.kit),
  ];
  fight.duellists[0].health = Math.min(FULL, player.health + (rule?.restoredBetweenFoes ?? FULL));
  fight.opponent = new Opponent(fight.random.seed(), foe.skill);
  fight.flights = [];
  fight.clock = ROUND_TICKS;
  enter(fight, 'intro');
}

/** Whoever is still standing salutes, or kneels. */
function strikePoses({ duellists }: Fight): void {
  const [player, foe] = duellists;
  const winner = player.health > 0 && foe.health === 0 ? player : foe;
  for (const duellist of duellists) {
    const { kind } = duellist.action;
    if (kind === 'free' || kind === 'duck')
      begin(duellist, 'pose', styleOf(duellist).moves[duellist === winner ? 'salute' : 'kneel']);
  }
}

export function keepRounds(fight: Fight): void {
  const { phase, duellists } = fight;
  const phaseTick = ++fight.phaseTick;
  if (phase === 'intro') {
    if (phaseTick === 1) fight.events.push({ kind: 'roundBegan' });
    if (phaseTick < INTRO_TICKS) return;
    fight.events.push({ kind: 'fight' });
    enter(fight, 'fight');
  } else if (phase === 'fight') {
    if (--fight.clock === 0 || duellists.some(({ health }) => health === 0)) endRound(fight);
  } else {
    strikePoses(fight);
    if (phase === 'over' || phaseTick < AFTERMATH_TICKS) return;
    if (fight.outcome) {
      fight.events.push({ kind: 'over' });
      enter(fight, 'over');
    } else beginRound(fight);
  }
}
