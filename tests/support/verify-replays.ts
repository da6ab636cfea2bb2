// Runs in Node, and bundled in Electron.
import { parseReplay } from '../../game/run/replay/replay';
import { verifyReplay } from '../../game/run/replay/verify';

export const verdictOf = (text) => verifyReplay(parseReplay(text).replay);
