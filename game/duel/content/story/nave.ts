import { RULES } from '../rules';
import { chapter, foe } from './chapter';

export const NAVE = chapter({
  name: 'The Leaning Nave',
  text: 'Someone has stopped the sun above the city. The way up to it begins among those who hold the roof on.',
  arena: 'nave',
  after: null,
  shards: 10,
  fights: [
    {
      foes: [foe('Doorkeeper Obb', 0, 1, 'masons-mallet quarry-apron')],
      text: 'Nobody goes up. Nobody has asked in years, mind.',
      marks: 120,
      prizes: ['straw-brim', 'rising-thorn'],
    },
    {
      foes: [foe('Tolly the Toll', 0.1, 1, 'toll-sabre road-wraps brow-cloth roof-nails')],
      text: 'One Mark to pass, or all of them if I win.',
      marks: 140,
      prizes: ['masons-mallet'],
    },
    {
      foes: [
        foe('Sister Gannet', 0.2, 2, 'eel-knives rain-mantle brow-cloth roof-nails ground-tide'),
      ],
      text: 'You guard well enough standing. How are your ankles?',
      marks: 160,
      prizes: ['eel-knives', 'bleed'],
    },
    {
      foes: [foe('Hod Carrier', 0.25, 3, 'gate-bar quarry-apron iron-bowl crescent-wake')],
      text: 'Hit me as I swing, if you like. I have been hit by buildings.',
      marks: 180,
      prizes: ['iron-bowl'],
    },
    {
      foes: [
        foe(
          'The Lamplighter',
          0.3,
          3,
          'wick-trimmer copyists-robe reckoners-cap whetted-hoop night-lunge',
        ),
      ],
      text: 'Endless noon has been very bad for my trade.',
      marks: 200,
      prizes: ['wick-trimmer', 'three-moons'],
    },
    {
      foes: [
        foe(
          'Ringer Maud',
          0.35,
          4,
          'bell-clapper quarry-apron iron-bowl whetted-hoop ground-tide rising-thorn fury',
        ),
      ],
      text: 'I have struck twelve every hour for nine years.',
      marks: 220,
      prizes: ['rain-mantle', 'fury'],
    },
    {
      foes: [
        foe(
          'Corbel, the Warden',
          0.45,
          5,
          'vault-cleaver wardens-plate ox-horns eel-spears crescent-wake black-sun rising-thorn mortar',
        ),
      ],
      text: 'If the sun moves, the stone cools. If the stone cools, my roof falls. Go home.',
      marks: 400,
      prizes: ['vault-cleaver', 'wardens-plate', 'black-sun'],
    },
  ],
  sideFights: [
    {
      rule: RULES.kicksOnly,
      foes: [foe('Treadwheel Jon', 0.2, 2, 'ferry-pole road-wraps straw-brim')],
      text: 'Hands are for holding on. Show me your legs.',
      marks: 160,
      prizes: ['ferry-pole', 'mortar'],
    },
    {
      rule: RULES.noJumping,
      foes: [foe('The Crypt Sweeper', 0.35, 4, 'rush-cutter quarry-apron straw-brim roof-nails')],
      text: 'Mind the ceiling.',
      marks: 200,
      prizes: ['whetted-hoop', 'night-lunge'],
    },
  ],
});
