import { useState } from 'preact/hooks';
import type { Unit } from '../../../../game/journey/battle';
import { refusalOf, targetsOf, techniquesOf } from '../../../../game/journey/rules/options';
import { awaited } from '../../../../game/journey/rules/turns';
import {
  type ActionKind,
  isAimed,
  isHostile,
  type Technique,
} from '../../../../game/journey/technique';
import { useApp } from '../../../ui/app';
import type { BattleSession } from './battle-session';

/** These open a list. The other actions are one technique each. */
const LISTED: readonly ActionKind[] = ['skill', 'item', 'transform'];

const WITHOUT_ANY: Partial<Record<ActionKind, (unit: Unit) => string>> = {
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
export function useOrders(session: BattleSession) {
  const [draft, setDraft] = useState(BLANK);
  const [lit, light] = useState<Technique | null>(null);
  const { battle } = session;
  const unit = session.playing.value ? null : awaited(battle);
  const known = unit ? techniquesOf(unit) : [];
  /** While the Sun is held, there is nothing else to choose from. */
  const isBound = unit !== null && known !== unit.techniques;
  const { aiming } = draft;
  const listing = isBound ? 'skill' : draft.isListing ? draft.kind : null;

  const give = (technique: Technique, target: Unit) => {
    setDraft(BLANK);
    session.give({ techniqueId: technique.id, targetId: target.id });
  };
  const pick = (technique: Technique) => {
    if (!unit || refusalOf(battle, unit, technique)) return;
    if (isAimed(technique)) setDraft({ ...draft, kind: technique.kind, aiming: technique });
    else give(technique, unit);
  };
  const ofKind = (wanted: ActionKind) => known.filter(({ kind }) => kind === wanted);
  const refusalFor = (kind: ActionKind): string | null => {
    const [first] = ofKind(kind);
    if (!unit) return null;
    if (!first) return WITHOUT_ANY[kind]?.(unit) ?? 'None is known';
    return LISTED.includes(kind) ? null : refusalOf(battle, unit, first);
  };
  const listed = unit && listing && !aiming ? ofKind(listing) : null;
  // A finger gives what is lit by tapping a friend. A mouse would light other rows on its way there.
  const isTouch = useApp().input.device.value === 'touch';
  const offered = listed?.find(
    (each) =>
      isTouch && each === lit && isForFriends(each) && unit && !refusalOf(battle, unit, each),
  );

  return {
    unit,
    lastKind: draft.kind,
    dropped: draft.dropped,
    aiming: unit && aiming,
    listed,
    light,
    recipients: unit && offered ? targetsOf(battle, unit, offered) : [],
    offerTo: (target: Unit) => offered && give(offered, target),
    targets: unit && aiming ? targetsOf(battle, unit, aiming) : [],
    ofKind,
    refusalFor,
    pick,
    open(kind: ActionKind) {
      if (refusalFor(kind)) return;
      if (LISTED.includes(kind)) setDraft({ kind, isListing: true, aiming: null });
      else pick(ofKind(kind)[0]);
    },
    aimAt: (target: Unit) => aiming && give(aiming, target),
    /** Null where there is no step to take back. */
    undo: aiming
      ? () => setDraft({ ...draft, aiming: null, dropped: aiming })
      : draft.isListing
        ? () => setDraft({ ...draft, isListing: false })
        : null,
    reset: () => setDraft(BLANK),
  };
}
