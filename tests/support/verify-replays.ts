// Runs in Node, and bundled in Electron.
import { parseReplay, verifyReplay } from '../../game/run/replay/replay';

export const verdictOf = (text) => verifyReplay(parseReplay(text).replay);
