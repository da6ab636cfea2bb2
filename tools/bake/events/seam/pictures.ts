import { BUTTON_JAR } from './button-jar';
import { DRESS } from './dress';
import { LOOSE_THREAD } from './loose-thread';
import { PATCH } from './patch';
import { PATTERN_BOOK } from './pattern-book';

export const SEAM_PICTURES = {
  ...DRESS,
  ...BUTTON_JAR,
  ...LOOSE_THREAD,
  ...PATCH,
  ...PATTERN_BOOK,
};
