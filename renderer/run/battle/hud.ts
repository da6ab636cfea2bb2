import type { BattleSession } from './battle-session';

export interface HudProps {
  session: BattleSession;
  /** The session's outline. The state is mutable, so this is what makes a component redraw. */
  outline: string;
}
