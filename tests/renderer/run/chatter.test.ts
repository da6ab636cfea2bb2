import { expect, it } from 'vitest';
import { OSSUARY_FOES } from '../../../game/run/descent/content/foes/ossuary';
import { ORGANIST } from '../../../game/run/descent/content/organist/organist';
import { Chatter } from '../../../renderer/modes/run/descent/battle/chatter';
import { emptyBattle, place, step, strikeAt, until } from '../../support/descent';

it('a foe taunts all through a wave, jeers at its first hit, and has a new taunt for the next', () => {
  const battle = until(emptyBattle(), 'dodge');
  const { taunts, jeer } = battle.foe;
  const chatter = new Chatter(battle, undefined);
  const said = [chatter.lineOf(battle)];
  for (place(battle, 0); battle.state.step.kind === 'dodge'; ) {
    said.push(chatter.lineOf(battle));
    chatter.follow(battle, step(battle).events);
  }
  strikeAt(battle);
  said.push(chatter.lineOf(until(battle, 'dodge')));
  expect(said.filter((line, index) => line !== said[index - 1])).toEqual([
    taunts[1],
    jeer,
    taunts[1],
    taunts[2],
  ]);
});

it('every stress in a foe’s lines is closed', () => {
  const lines = JSON.stringify([ORGANIST, ...OSSUARY_FOES]).split('"');
  expect(lines.filter((line) => line.split('*').length % 2 === 0)).toEqual([]);
  expect(lines.filter((line) => line.includes('*')).length).toBeGreaterThan(40);
});
