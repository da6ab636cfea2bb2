import * as z from 'zod';
import { explain, parseJson } from '../core/checked-json';
import { wrongKindCause } from './file-kinds';
import { freshProfile, profileSchema } from './profile';
import { SAVE_KEY, SAVE_VERSION, type SaveSection } from './save';

const PROFILE_SECTION: SaveSection = {
  key: 'profile',
  label: 'profile',
  schema: profileSchema,
  migrations: [],
  fresh: freshProfile,
};

const envelopeSchema = z.looseObject({ key: z.literal(SAVE_KEY), version: z.int().min(1) });
const versionedSchema = z.looseObject({ version: z.int().min(1).default(1) });

export interface SectionFault {
  readonly section: SaveSection;
  /** Names the field and what is wrong with it. */
  readonly cause: string;
}

export type Inspection =
  | { readonly kind: 'ruined'; readonly cause: string }
  | { readonly kind: 'newer' }
  | {
      readonly kind: 'readable';
      /** The whole document, less the sections that are listed under `faults`. */
      readonly fields: Readonly<Record<string, unknown>>;
      readonly faults: readonly SectionFault[];
      readonly migrated: boolean;
    };

type SectionReading =
  | { kind: 'whole'; data: unknown; migrated: boolean }
  | { kind: 'damaged'; cause: string }
  | { kind: 'newer' };

function inspectSection(section: SaveSection, stored: unknown): SectionReading {
  const versioned = versionedSchema.safeParse(stored);
  if (!versioned.success)
    return { kind: 'damaged', cause: explain(versioned.error, [section.key]) };
  if (versioned.data.version > section.migrations.length + 1) return { kind: 'newer' };

  const steps = section.migrations.slice(versioned.data.version - 1);
  try {
    const current = steps.reduce((data, step) => step(data), stored as Record<string, unknown>);
    return { kind: 'whole', data: section.schema.parse(current), migrated: steps.length > 0 };
  } catch (error) {
    const cause =
      error instanceof z.ZodError
        ? explain(error, [section.key])
        : `its ${section.label} cannot be brought up to date`;
    return { kind: 'damaged', cause };
  }
}

/** Checks a save's text section by section, and brings older sections up to date. */
export function inspectSave(text: string, sections: readonly SaveSection[]): Inspection {
  const json = parseJson(text);
  if ('cause' in json) return { kind: 'ruined', cause: json.cause };
  const wrongKind = wrongKindCause(json.value, 'save');
  if (wrongKind) return { kind: 'ruined', cause: wrongKind };
  const envelope = envelopeSchema.safeParse(json.value);
  if (!envelope.success) return { kind: 'ruined', cause: explain(envelope.error) };
  if (envelope.data.version > SAVE_VERSION) return { kind: 'newer' };

  const fields: Record<string, unknown> = envelope.data;
  const faults: SectionFault[] = [];
  let migrated = false;
  for (const section of [PROFILE_SECTION, ...sections.filter(({ key }) => key in fields)]) {
    const reading = inspectSection(section, fields[section.key]);
    if (reading.kind === 'newer') return reading;
    if (reading.kind === 'whole') {
      fields[section.key] = reading.data;
      migrated ||= reading.migrated;
    } else {
      delete fields[section.key];
      faults.push({ section, cause: reading.cause });
    }
  }
  return { kind: 'readable', fields, faults, migrated };
}
