import { useState } from 'preact/hooks';
import type { Fighter } from '../../../../game/journey/fight';
import { refusalOf, targetsOf, techniquesOf } from '../../../../game/journey/rules/options';
import { awaited } from '../../../../game/journey/rules/turns';
import {
  type ActionKind,
  isAimed,
  isHostile,
  type Technique,
} from '../../../../game/journey/technique';
import { useApp } from '../../../ui/app';
import type { FightSession } from './fight-session';

/** These open a list. The other actions are one technique each. */
const LISTED: readonly ActionKind[] = ['skill', 'item', 'transform'];

const WITHOUT_ANY: Partial<Record<ActionKind, (fighter: Fighter) => string>> = {
  item: () => 'The bag is empty',
  transform: ({ id }) => (id === 0 ? 'Beat a boss to earn a form' : 'Only Aro can transform'),
};

interface Draft {
  /** The action that was last picked, and whether its list is open. */
  readonly kind: ActionKind;
  readonly isListing: boolean;
  readonly aiming: Technique | null;
  /** What was being aimed, until the player went back. */
  readonly dropped?: Technique;
}

const BLANK: Draft = { kind: 'attack', isListing: false, aiming: null };

function isForFriends(technique: Technique): boolean {
  return !isHostile(technique) && technique.reach !== 'self';
}

export type Orders = ReturnType<typeof useOrders>;

/** An order in the making: an action, then perhaps one from its list, then perhaps a target. */
export function useOrders(session: FightSession) {
  const [draft, setDraft] = useState(BLANK);
  const [lit, light] = useState<Technique | null>(null);
  const { fight } = session;
  const fighter = session.playing.value ? null : awaited(fight);
  const known = fighter ? techniquesOf(fighter) : [];
  /** While the Sun is held, there is nothing else to choose from. */
  const isBound = fighter !== null && known !== fighter.techniques;
  const { aiming } = draft;
  const listing = isBound ? 'skill' : draft.isListing ? draft.kind : null;

  const give = (technique: Technique, target: Fighter) => {
    setDraft(BLANK);
    session.give({ techniqueId: technique.id, targetId: target.id });
  };
  const pick = (technique: Technique) => {
    if (!fighter || refusalOf(fight, fighter, technique)) return;
    if (isAimed(technique)) setDraft({ ...draft, kind: technique.kind, aiming: technique });
    else give(technique, fighter);
  };
  const ofKind = (wanted: ActionKind) => known.filter(({ kind }) => kind === wanted);
  const refusalFor = (kind: ActionKind): string | null => {
    const [first] = ofKind(kind);
    if (!fighter) return null;
    if (!first) return WITHOUT_ANY[kind]?.(fighter) ?? 'None is known';
    return LISTED.includes(kind) ? null : refusalOf(fight, fighter, first);
  };
  const listed = fighter && listing && !aiming ? ofKind(listing) : null;
  // A finger gives what is lit by tapping a friend. A mouse would light other rows on its way there.
  const isTouch = useApp().input.device.value === 'touch';
  const offered = listed?.find(
    (each) =>
      isTouch && each === lit && isForFriends(each) && fighter && !refusalOf(fight, fighter, each),
  );

  return {
    fighter,
    lastKind: draft.kind,
    dropped: draft.dropped,
    aiming: fighter && aiming,
    listed,
    light,
    recipients: fighter && offered ? targetsOf(fight, fighter, offered) : [],
    offerTo: (target: Fighter) => offered && give(offered, target),
    targets: fighter && aiming ? targetsOf(fight, fighter, aiming) : [],
    ofKind,
    refusalFor,
    pick,
    open(kind: ActionKind) {
      if (refusalFor(kind)) return;
      if (LISTED.includes(kind)) setDraft({ kind, isListing: true, aiming: null });
      else pick(ofKind(kind)[0]);
    },
    aimAt: (target: Fighter) => aiming && give(aiming, target),
    /** Null where there is no step to take back. */
    undo: aiming
      ? () => setDraft({ ...draft, aiming: null, dropped: aiming })
      : draft.isListing
        ? () => setDraft({ ...draft, isListing: false })
        : null,
    reset: () => setDraft(BLANK),
  };
}
