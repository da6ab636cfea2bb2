import type { Armour, GearSet, Helm, Ranged, Rarity, School, Weapon, WeaponClass } from '../item';
import type { Missile } from '../technique';
import { DAGGERS } from './classes/daggers';
import { GLAIVE } from './classes/glaive';
import { GREATSWORD } from './classes/greatsword';
import { KATANA } from './classes/katana';
import { MAUL } from './classes/maul';
import { SABRE } from './classes/sabre';

type Entry = [id: string, name: string, rarity: Rarity, text: string];

function named([id, name, rarity, text]: Entry) {
  return { id, name, rarity, text };
}

function weapon(kind: WeaponClass, critChance: number, ...entry: Entry): Weapon {
  return { ...named(entry), kind: 'weapon', class: kind, critChance };
}

function armour(school: School, ...entry: Entry): Armour {
  return { ...named(entry), kind: 'armour', school };
}

function helm(...entry: Entry): Helm {
  return { ...named(entry), kind: 'helm' };
}

function ranged(missile: Missile, cooldownSeconds: number, ...entry: Entry): Ranged {
  return { ...named(entry), kind: 'ranged', missile, cooldownSeconds };
}

export const WEAPON_CLASSES = [GREATSWORD, MAUL, DAGGERS, GLAIVE, KATANA, SABRE];

export const WEAPONS = [
  weapon(
    GREATSWORD,
    0.06,
    'gate-bar',
    'Gate Bar',
    'common',
    'It held a door shut for a century, and then someone gave it an edge.',
  ),
  weapon(
    GREATSWORD,
    0.08,
    'vault-cleaver',
    'Vault Cleaver',
    'rare',
    'Square at the tip, for those who never meant to thrust.',
  ),
  weapon(
    GREATSWORD,
    0.1,
    'keystone',
    'Keystone',
    'legendary',
    'The nave has leaned a little ever since it was drawn.',
  ),
  weapon(
    MAUL,
    0.06,
    'masons-mallet',
    "Mason's Mallet",
    'common',
    'It has set more stones than it has broken. So far.',
  ),
  weapon(
    MAUL,
    0.07,
    'bell-clapper',
    'Bell Clapper',
    'fine',
    'The bell is gone. The hour is still struck.',
  ),
  weapon(
    MAUL,
    0.1,
    'last-argument',
    'Last Argument',
    'epic',
    'A beak on one side, an anvil on the other.',
  ),
  weapon(
    DAGGERS,
    0.06,
    'eel-knives',
    'Eel Knives',
    'common',
    'Thin, quick, and smelling faintly of the river.',
  ),
  weapon(
    DAGGERS,
    0.08,
    'swift-and-swallow',
    'Swift and Swallow',
    'rare',
    'Two hooked blades that never fly apart for long.',
  ),
  weapon(
    DAGGERS,
    0.1,
    'parting-gifts',
    'Parting Gifts',
    'epic',
    'Three prongs each, and none of them for eating.',
  ),
  weapon(
    GLAIVE,
    0.06,
    'ferry-pole',
    'Ferry Pole',
    'common',
    'A spike for pushing off. It works on people.',
  ),
  weapon(GLAIVE, 0.07, 'rush-cutter', 'Rush Cutter', 'fine', 'Made to mow a marsh from the bank.'),
  weapon(
    GLAIVE,
    0.1,
    'low-moon',
    'Low Moon',
    'legendary',
    'A crescent on a staff. Water leans toward it.',
  ),
  weapon(
    KATANA,
    0.06,
    'pilgrims-edge',
    "Pilgrim's Edge",
    'common',
    'Plain steel, carried a long way.',
  ),
  weapon(KATANA, 0.08, 'hairline', 'Hairline', 'rare', 'Straight as a crack in a lens.'),
  weapon(
    KATANA,
    0.1,
    'meridian',
    'Meridian',
    'legendary',
    'What it passes through has a before and an after.',
  ),
  weapon(
    SABRE,
    0.06,
    'toll-sabre',
    'Toll Sabre',
    'common',
    'Issued to keepers of bridges, and seldom returned.',
  ),
  weapon(
    SABRE,
    0.07,
    'wick-trimmer',
    'Wick Trimmer',
    'fine',
    'It takes the flame and leaves the candle.',
  ),
  weapon(
    SABRE,
    0.1,
    'comets-tail',
    "Comet's Tail",
    'epic',
    'So curved that it seems to arrive late.',
  ),
];

export const ARMOURS = [
  armour('bastion', 'quarry-apron', 'Quarry Apron', 'common', 'Hide, rivets and a wide belt.'),
  armour(
    'bastion',
    'wardens-plate',
    "Warden's Plate",
    'rare',
    'Laced iron, heavy in the shoulder.',
  ),
  armour('bastion', 'buttress', 'Buttress', 'legendary', 'Less worn than moved into.'),
  armour('reed', 'road-wraps', 'Road Wraps', 'common', 'Bare arms, a sash, and room to kick.'),
  armour('reed', 'rain-mantle', 'Rain Mantle', 'fine', 'Thatch for one.'),
  armour('reed', 'wading-silks', 'Wading Silks', 'epic', 'The sleeves arrive after the blow.'),
  armour('reed', 'floodtide', 'Floodtide', 'legendary', 'Its streamers run like a river in spate.'),
  armour('glass', 'copyists-robe', "Copyist's Robe", 'fine', 'Wide pleats that hide the feet.'),
  armour('glass', 'lens-coat', 'Lens Coat', 'rare', 'Long tails, and one bright shoulder.'),
  armour('glass', 'zenith', 'Zenith', 'legendary', 'A ring of light stands at its back.'),
];

export const HELMS = [
  helm('brow-cloth', 'Brow Cloth', 'common', 'It keeps the hair out of the fight.'),
  helm('straw-brim', 'Straw Brim', 'common', 'Nobody can tell where you are looking.'),
  helm('iron-bowl', 'Iron Bowl', 'fine', 'A spike on top, and a skirt for the neck.'),
  helm('reckoners-cap', "Reckoner's Cap", 'fine', 'Tall enough to hold a long sum.'),
  helm('ox-horns', 'Ox Horns', 'rare', 'They go through doors sideways.'),
  helm('beaked-mask', 'Beaked Mask', 'epic', 'Patient, like the bird.'),
  helm('capital', 'Capital', 'legendary', 'The crown of a column, with its scrolls.'),
  helm('moon-crest', 'Moon Crest', 'legendary', 'A crescent, lying on its back.'),
  helm('corona', 'Corona', 'legendary', 'Thin rays, with nothing at the centre.'),
];

const DART: Missile = { look: 'dart', speed: 12, damage: 5, force: 'light' };
const RING: Missile = { look: 'ring', speed: 9.5, damage: 7, force: 'light' };
const JAVELIN: Missile = { look: 'javelin', speed: 10.5, damage: 9, force: 'heavy' };

export const RANGED = [
  ranged(DART, 6, 'roof-nails', 'Roof Nails', 'common', 'A beltful, and nobody misses them.'),
  ranged(RING, 8, 'whetted-hoop', 'Whetted Hoop', 'fine', 'Slow enough to walk in behind.'),
  ranged(JAVELIN, 10, 'eel-spears', 'Eel Spears', 'rare', 'Three on the back, barbed.'),
  ranged(DART, 5, 'steel-quills', 'Steel Quills', 'epic', 'Worn in a fan, and quick to the hand.'),
  ranged(JAVELIN, 9, 'plumb-line', 'Plumb Line', 'legendary', 'It has never once hung crooked.'),
  ranged(RING, 7, 'ripple', 'Ripple', 'legendary', 'One ring inside another.'),
  ranged(
    DART,
    5,
    'splinters',
    'Splinters of Noon',
    'legendary',
    'They hang in the air until wanted.',
  ),
];

export const SETS: readonly GearSet[] = [
  {
    name: 'The Arch',
    text: 'You take 12% less damage, and 15% more of yours goes through a guard.',
    pieces: { weapon: 'keystone', armour: 'buttress', helm: 'capital', ranged: 'plumb-line' },
    bonus: { taken: -0.12, pierce: 0.15 },
  },
  {
    name: 'The River',
    text: 'You walk 25% faster, and shadow energy rises by itself.',
    pieces: { weapon: 'low-moon', armour: 'floodtide', helm: 'moon-crest', ranged: 'ripple' },
    bonus: { walkSpeed: 0.25, energyPerSecond: 1.5 },
  },
  {
    name: 'The Noon',
    text: 'Your crit chance is 10 points higher, and abilities deal 20% more.',
    pieces: { weapon: 'meridian', armour: 'zenith', helm: 'corona', ranged: 'splinters' },
    bonus: { critChance: 0.1, shadowDealt: 0.2 },
  },
];
