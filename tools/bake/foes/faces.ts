// What makes each foe's skull its own. Each path is a right half, about the bridge of the nose.
import type { FoeId } from '../../../renderer/modes/run/descent/stage/foe-looks';

const CRANIA = {
  round: 'M0 -86C50 -86 82 -60 82 -16C82 0 84 14 80 26C74 42 60 44 54 58C36 66 14 68 0 68',
  gaunt: 'M0 -86C40 -86 70 -72 72 -36L78 -26L71 -2L88 16L72 36C52 38 46 48 44 62C30 68 12 70 0 70',
  square: 'M0 -84L50 -82Q76 -76 78 -40L76 2L88 12L84 40L60 46L58 64L0 68',
  domed:
    'M0 -88C56 -88 88 -70 86 -34C85 -16 75 -8 75 2L87 18C84 34 70 38 60 41Q51 45 50 56C34 66 14 68 0 68',
};

/** Each with the height at which its teeth stand. */
const JAWS = {
  pointed: 'M0 106C18 106 34 100 40 88L52 30L67 30L58 88L34 110L14 127L0 131',
  lantern: 'M0 104L44 100L54 84L58 30L74 30L76 98L56 122L12 126L0 120',
  small: 'M0 103C20 103 40 98 46 86L54 30L68 30C68 70 62 98 40 112Q20 122 0 122',
};

const SOCKETS = {
  scowl: 'M9 11C24 3 46 -17 69 -25C77 -8 73 14 61 25C47 33 24 32 14 24Z',
  slit: 'M8 12L70 -12C70 6 62 18 52 21C38 24 22 22 8 12Z',
  wide: 'M12 8C12 -30 70 -32 71 6C71 42 12 42 12 8Z',
  sunken: 'M8 4C24 0 44 -12 66 -24C74 -2 64 18 54 26L44 48L36 31C22 30 12 20 8 4Z',
  weeping: 'M12 -16C30 -20 52 -6 70 12C68 28 54 34 42 33C22 32 10 16 12 -16Z',
  boxed: 'M10 0L68 -12L68 22L52 30L14 26Z',
};

export interface Face {
  readonly cranium: string;
  readonly jaw: string;
  /** The left and the right. */
  readonly sockets: readonly string[];
  /** How many it has in a row, how long and how sharp they are, and which are fangs. */
  readonly teeth: { count: number; length: number; point: number; fang: number };
  readonly bone: string;
  readonly fire: string;
}

const TEETH = {
  fangs: { count: 8, length: 15, point: 0.3, fang: 2.5 },
  needles: { count: 10, length: 21, point: 0.9, fang: 3.5 },
  slabs: { count: 6, length: 18, point: 0.06, fang: 0 },
  buck: { count: 6, length: 12, point: 0.1, fang: 0.5 },
  saw: { count: 8, length: 17, point: 1, fang: 0 },
};

function face(
  cranium: keyof typeof CRANIA,
  jaw: keyof typeof JAWS,
  sockets: readonly (keyof typeof SOCKETS)[],
  teeth: keyof typeof TEETH,
  bone: string,
  fire: string,
): Face {
  return {
    cranium: CRANIA[cranium],
    jaw: JAWS[jaw],
    sockets: sockets.map((name) => SOCKETS[name]),
    teeth: TEETH[teeth],
    bone,
    fire,
  };
}

export const FACES = {
  sentry: face('round', 'small', ['boxed', 'boxed'], 'slabs', '#e8ecf0', '#2fc4ff'),
  blaster: face('square', 'lantern', ['wide', 'scowl'], 'saw', '#e8d0b0', '#ff6a24'),
  classic: face('gaunt', 'small', ['slit', 'wide'], 'slabs', '#fff2dc', '#50a0ff'),
  vanguard: face('square', 'lantern', ['slit', 'slit'], 'fangs', '#dcd4c4', '#ff3c30'),
  little: face('round', 'small', ['wide', 'wide'], 'buck', '#ffe8e4', '#ff4fa3'),
  undersell: face('square', 'pointed', ['wide', 'boxed'], 'fangs', '#dce4e0', '#ffc030'),
  phase: face('gaunt', 'pointed', ['slit', 'slit'], 'saw', '#d4dcf8', '#30e8e0'),
  scientist: face('domed', 'pointed', ['scowl', 'wide'], 'fangs', '#fff0d4', '#ff6a24'),
  dust: face('gaunt', 'small', ['scowl', 'scowl'], 'fangs', '#d8ccc8', '#c050ff'),
  'swap-skeleton': face('domed', 'pointed', ['wide', 'sunken'], 'saw', '#fff0e8', '#ff9030'),
  'last-breath': face('gaunt', 'pointed', ['sunken', 'sunken'], 'needles', '#ffecd0', '#48b8ff'),
  sexton: face('square', 'lantern', ['boxed', 'slit'], 'buck', '#e8dcc0', '#58f098'),
  mourner: face('round', 'small', ['weeping', 'weeping'], 'fangs', '#f0ecfc', '#70c8ff'),
} satisfies Partial<Record<FoeId, Face>>;
