import { RULES } from '../rules';
import { chapter, foe } from './chapter';

export const ORRERY = chapter({
  name: 'The Still Orrery',
  text: 'The rings that turn the sky have a sword through them. Its owner is still holding the hilt.',
  arena: 'orrery',
  after: 'stair-7',
  shards: 20,
  fights: [
    {
      foes: [
        foe(
          'Lens Grinder Pell',
          0.6,
          9,
          'comets-tail lens-coat reckoners-cap steel-quills night-lunge hailstone keen-eye',
        ),
      ],
      text: 'I saw you coming on the first step. You have a loose thread.',
      marks: 840,
      prizes: ['beaked-mask', 'comets-tail'],
    },
    {
      foes: [
        foe(
          'Counterweight',
          0.65,
          10,
          'last-argument wardens-plate ox-horns eel-spears eclipse black-sun guillotine fury',
        ),
      ],
      text: 'What goes up sends me down.',
      marks: 900,
      prizes: ['last-argument', 'steel-quills'],
    },
    {
      foes: [
        foe(
          'The Minute Hand',
          0.7,
          10,
          'parting-gifts wading-silks beaked-mask steel-quills night-lunge comet-heel falling-stars fire-wheel bleed daze',
        ),
      ],
      text: 'Nine years at a standstill. I have a great deal to catch up on.',
      marks: 960,
      prizes: ['fire-wheel', 'hailstone'],
    },
    {
      foes: [
        foe(
          'The Hour Hand',
          0.7,
          11,
          'keystone buttress capital plumb-line eclipse ground-tide rising-thorn wedge',
        ),
      ],
      text: 'My sister hurries. I arrive.',
      marks: 1020,
      prizes: ['eclipse', 'fracture'],
    },
    {
      foes: [
        foe(
          'Umbral Reckoner',
          0.75,
          11,
          'rush-cutter lens-coat moon-crest ripple crescent-wake black-sun tithe three-moons quickening umbra',
        ),
      ],
      text: 'All the nights that never fell had to be kept somewhere.',
      marks: 1080,
      prizes: ['guillotine', 'quickening'],
    },
    {
      foes: [
        foe(
          'Vesper',
          0.8,
          12,
          'hairline zenith beaked-mask splinters night-lunge comet-heel falling-stars long-stride keen-eye second-wind',
        ),
      ],
      text: 'She stopped it for me. The doctors gave me until evening.',
      marks: 1140,
      prizes: ['tithe'],
    },
    {
      foes: [
        foe(
          'Gnomon, the Noon',
          0.9,
          13,
          'meridian zenith corona splinters eclipse black-sun falling-stars three-moons long-stride fracture umbra',
        ),
      ],
      text: 'I know what it costs them. Ask me to let my daughter see a sunset, and then draw.',
      marks: 2400,
      prizes: ['meridian', 'corona', 'umbra'],
    },
  ],
  sideFights: [
    {
      rule: RULES.darkness,
      foes: [
        foe(
          'The Eclipse Keeper',
          0.65,
          10,
          'swift-and-swallow lens-coat beaked-mask steel-quills eclipse',
        ),
      ],
      text: 'A small one, for practice. Your eyes will not adjust.',
      marks: 960,
      prizes: ['ripple'],
    },
    {
      rule: RULES.gauntlet,
      foes: [
        foe('First Quarter', 0.3, 6, 'toll-sabre copyists-robe brow-cloth'),
        foe('Half', 0.35, 6, 'gate-bar quarry-apron iron-bowl'),
        foe('Last Quarter', 0.45, 7, 'rush-cutter wading-silks straw-brim crescent-wake'),
      ],
      text: 'We come round one after another. We always have.',
      marks: 1400,
      prizes: ['plumb-line'],
    },
  ],
});
