import { type Inspection, inspectSave } from './inspect-save';
import { freshSave, grantEarned, type Save, type SaveSection } from './save';
import type { SaveCopy } from './save-store';
import type { Stored } from './shelf';

export interface Repair {
  /** A section's label, or "save" for the whole of it. */
  readonly part: string;
  readonly cause: string;
  readonly from: 'backup' | 'scratch';
}

export type LoadOutcome =
  | { readonly kind: 'whole' | 'migrated' | 'newer' }
  /** The save had vanished, but a backup had not. */
  | { readonly kind: 'restored' }
  | { readonly kind: 'repaired'; readonly repairs: readonly Repair[] }
  | { readonly kind: 'unreachable'; readonly cause: string };

export interface LoadedSave {
  readonly save: Save;
  readonly outcome: LoadOutcome;
}

type Readable = Extract<Inspection, { kind: 'readable' }>;

/** What a byte that is not text is read as. No name or id of the game's own holds either. */
const STRAY_CHARACTER = /\?|\P{ASCII}/u;
/** One stray character may stand for as many as four bytes. */
const MOST_SWALLOWED_BYTES = 3;

/**
 * Each write leaves its twin among the backups. A save that differs from that only by stray characters
 * has been damaged, although it may parse: one in a section's name would lose the section.
 */
function isGarbledCopy(text: string, written = ''): boolean {
  const pieces = text.split(STRAY_CHARACTER);
  const strays = pieces.length - 1;
  const swallowed = written.length - text.length;
  if (strays === 0 || STRAY_CHARACTER.test(written)) return false;
  if (swallowed < 0 || swallowed > strays * MOST_SWALLOWED_BYTES) return false;
  let reached = 0;
  return pieces.every((piece) => {
    const place = written.indexOf(piece, reached);
    reached = place + piece.length + 1;
    return place >= 0;
  });
}

function inspectStored(
  stored: Stored,
  written: string | undefined,
  sections: readonly SaveSection[],
) {
  if (stored.kind !== 'text') return stored;
  if (isGarbledCopy(stored.text, written))
    return { kind: 'ruined', cause: 'it is garbled' } as const;
  return inspectSave(stored.text, sections);
}

/** Fills each damaged section from the newest backup that has it whole, or else afresh. */
function mend(base: Readable, backups: readonly Readable[], sections: readonly SaveSection[]) {
  const fields = { ...base.fields };
  const repairs = base.faults.map(({ section, cause }): Repair => {
    const donor = backups.find((backup) => section.key in backup.fields);
    fields[section.key] = donor ? donor.fields[section.key] : section.fresh();
    return { part: section.label, cause, from: donor ? 'backup' : 'scratch' };
  });
  return { save: grantEarned(fields as Save, sections), repairs };
}

/** Always gives a save to play with, and says how it came by it. Backups come newest first. */
export function loadSave(
  stored: Stored,
  backupTexts: readonly string[],
  sections: readonly SaveSection[],
): LoadedSave {
  const current = inspectStored(stored, backupTexts[0], sections);
  const inspected = backupTexts.map((text) => inspectSave(text, sections));
  const backups = inspected.filter((backup) => backup.kind === 'readable');

  if (current.kind === 'readable') {
    const { save, repairs } = mend(current, backups, sections);
    if (repairs.length > 0) return { save, outcome: { kind: 'repaired', repairs } };
    return { save, outcome: { kind: current.migrated ? 'migrated' : 'whole' } };
  }

  const restored = backups.length > 0;
  const save = restored ? mend(backups[0], backups, sections).save : freshSave(sections);
  // With the save gone, a newer version's backups are its only copies; writing would roll them out.
  const newest = inspected.find((backup) => backup.kind !== 'ruined');
  if (current.kind === 'newer' || newest?.kind === 'newer') {
    return { save, outcome: { kind: 'newer' } };
  }
  if (current.kind === 'unreachable') return { save, outcome: current };
  if (current.kind === 'missing')
    return { save, outcome: { kind: restored ? 'restored' : 'whole' } };
  const repair: Repair = {
    part: 'save',
    cause: current.cause,
    from: restored ? 'backup' : 'scratch',
  };
  return { save, outcome: { kind: 'repaired', repairs: [repair] } };
}

/** An import is all or nothing: unlike a load, it repairs no damage. */
export function importSave(
  text: string,
  sections: readonly SaveSection[],
): { save: Save } | { refusal: string } {
  const inspection = inspectSave(text, sections);
  if (inspection.kind === 'ruined') return { refusal: inspection.cause };
  if (inspection.kind === 'newer') return { refusal: 'it is from a newer version of SoulShift' };
  if (inspection.faults.length > 0) return { refusal: inspection.faults[0].cause };
  return { save: mend(inspection, [], sections).save };
}

export interface RestorableCopy extends Omit<SaveCopy, 'text'> {
  readonly save: Save;
}

/** The copies that open whole, in the order given. */
export function restorableCopies(
  copies: readonly SaveCopy[],
  sections: readonly SaveSection[],
): RestorableCopy[] {
  const isRepeat = ({ reason, text }: SaveCopy, place: number) =>
    reason === 'backup' &&
    copies.findIndex((copy) => copy.reason === reason && copy.text === text) < place;
  return copies
    .filter((copy, place) => !isRepeat(copy, place))
    .flatMap(({ text, ...copy }) => {
      const result = importSave(text, sections);
      return 'save' in result ? { ...copy, save: result.save } : [];
    });
}
