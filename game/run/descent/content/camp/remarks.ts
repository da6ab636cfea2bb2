// What anyone at the fire may say about the last run. The first that fits is the first said.

import type { Remark, Topic } from '../../camp';

function remarks(id: string, topic: Topic, ...texts: string[]): Remark[] {
  return texts.map((text, index) => ({ id: `${id}/${index}`, topic, text }));
}

export const REMARKS: readonly Remark[] = [
  remarks(
    'killed-you',
    'killedYou',
    'About earlier. Down there I do not quite know you. Have the warm side of the log.',
    'I have killed you again, have I not? I thought that the face was familiar.',
    'In my defence, you moved *towards* it.',
  ),
  remarks(
    'felled-me',
    'felledMe',
    'You felled me this time. No, it is fine. I am only going to bring it up *often.*',
    'I was about to say hello, down there. That is why my mouth was open.',
    'There is a piece of me on your sleeve. Keep it. I insist.',
  ),
  remarks(
    'won',
    'won',
    'You got to the bottom! And yet here we all are. It must need *another row.*',
    'The fire jumped when you finished. We all pretended not to have been watching.',
    'They say that there is a deeper way down. They say it looking at you.',
  ),
  remarks(
    'organist',
    'fellTo:organist',
    'We heard the chord from here. Watch his *hands,* not his notes.',
    'He has put you in the pedals. It is an honour, of a kind.',
  ),
  remarks(
    'minder',
    'fellTo:minder',
    'You came up with your hair brushed and your buttons done. So you have met *her.*',
    'She tells you each game before she plays it. It is the only fair thing about her.',
  ),
  remarks(
    'seamstress',
    'fellTo:seamstress',
    'All that way, and she bit you off like an end. Sit down. You are frayed.',
    'She looked up, did she? She has not looked up in an age. Go and make her do it again.',
  ),
  remarks('trial', 'trial', 'Nobody was even fighting you. You were killed by *scenery.*'),
  remarks(
    'gave-up',
    'gaveUp',
    'You walked back up! On the stairs! I did not know that they went both ways.',
  ),
  remarks(
    'early',
    'early',
    'Back already? Your seat is still warm. Your *tea* is still warm.',
    'We had a bet on how far you would get. Nobody won. Nobody had gone that low.',
  ),
  remarks(
    'playground',
    'playground',
    'You have chalk on your knees. They play rough, the little ones.',
  ),
  remarks('seam', 'seam', 'You have been in the Seam. You are covered in bits of *other skies.*'),
  remarks(
    'cursed',
    'curse',
    'How many curses were you carrying? The fire leaned away when you came in.',
  ),
  remarks('merciless', 'merciless', 'Nobody new came up the stair tonight. We had put out cups.'),
  remarks(
    'merciful',
    'merciful',
    'If you go on sparing people at this rate, we shall need a longer log.',
  ),
  remarks('laden', 'laden', 'We heard you coming up. You *clanked.*'),
  remarks('deep', 'deep', 'It is the same stair, they tell me, only it has heard about you.'),
].flat();
