// What is said at the fire about the run that has just ended. The first that fits is the first said.

import { FLOORS } from '../../act';
import type { Remark } from '../../camp';
import { isWin, type PastRun } from '../../past-run';
import { isCurse, isKnownRelic } from '../relics/catalogue';

/** For anyone but the killer to say. */
const killedBy = (foeId: string) => (run: PastRun, speakerId: string) =>
  run.killer?.foeId === foeId && speakerId !== foeId;
const diedIn = (act: number) => (run: PastRun) =>
  run.ending === 'died' && run.act === act && run.floor <= FLOORS;
const cursesOf = ({ relics }: PastRun) => relics.filter(isKnownRelic).filter(isCurse).length;

function remarks(id: string, fits: Remark['fits'], ...texts: string[]): Remark[] {
  return texts.map((text, index) => ({ id: `${id}/${index}`, fits, text }));
}

export const REMARKS: readonly Remark[] = [
  remarks(
    'killed-you',
    (run, speakerId) => run.killer?.foeId === speakerId,
    'About earlier. Down there I do not quite know you. Have the warm side of the log.',
    'I have killed you again, have I not? I thought that the face was familiar.',
    'In my defence, you moved *towards* it.',
  ),
  remarks(
    'felled-me',
    (run, speakerId) => run.felled.includes(speakerId),
    'You felled me this time. No, it is fine. I am only going to bring it up *often.*',
    'I was about to say hello, down there. That is why my mouth was open.',
    'There is a piece of me on your sleeve. Keep it. I insist.',
  ),
  remarks(
    'won',
    isWin,
    'You got to the bottom! And yet here we all are. It must need *another row.*',
    'The fire jumped when you finished. We all pretended not to have been watching.',
    'They say that there is a deeper way down. They say it looking at you.',
  ),
  remarks(
    'organist',
    killedBy('organist'),
    'We heard the chord from here. Watch his *hands,* not his notes.',
    'He has put you in the pedals. It is an honour, of a kind.',
  ),
  remarks(
    'minder',
    killedBy('minder'),
    'You came up with your hair brushed and your buttons done. So you have met *her.*',
    'She tells you each game before she plays it. It is the only fair thing about her.',
  ),
  remarks(
    'seamstress',
    killedBy('seamstress'),
    'All that way, and she bit you off like an end. Sit down. You are frayed.',
    'She looked up, did she? She has not looked up in an age. Go and make her do it again.',
  ),
  remarks(
    'trial',
    ({ killer }) => Boolean(killer?.eventId),
    'Nobody was even fighting you. You were killed by *scenery.*',
  ),
  remarks(
    'gave-up',
    ({ ending }) => ending === 'gaveUp',
    'You walked back up! On the stairs! I did not know that they went both ways.',
  ),
  remarks(
    'early',
    ({ ending, act, floor }) => ending === 'died' && act === 0 && floor <= 3,
    'Back already? Your seat is still warm. Your *tea* is still warm.',
    'We had a bet on how far you would get. Nobody won. Nobody had gone that low.',
  ),
  remarks(
    'playground',
    diedIn(1),
    'You have chalk on your knees. They play rough, the little ones.',
  ),
  remarks(
    'seam',
    diedIn(2),
    'You have been in the Seam. You are covered in bits of *other skies.*',
  ),
  remarks(
    'cursed',
    (run) => cursesOf(run) >= 2,
    'How many curses were you carrying? The fire leaned away when you came in.',
  ),
  remarks(
    'merciless',
    ({ spared, felled }) => spared.length === 0 && felled.length >= 4,
    'Nobody new came up the stair tonight. We had put out cups.',
  ),
  remarks(
    'merciful',
    ({ spared }) => spared.length >= 4,
    'If you go on sparing people at this rate, we shall need a longer log.',
  ),
  remarks('laden', ({ relics }) => relics.length >= 12, 'We heard you coming up. You *clanked.*'),
  remarks(
    'deep',
    ({ depth }) => depth >= 3,
    'It is the same stair, they tell me, only it has heard about you.',
  ),
].flat();
