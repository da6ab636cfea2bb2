import * as z from 'zod';
import type { Requests } from '../game/profile/bridge';
import { DOCUMENT_NAMES } from '../game/profile/document-store';
import { FILE_KINDS } from '../game/profile/file-kinds';
import { IMPORT_KIND_NAMES, IMPORT_KINDS, isImportName } from '../game/profile/imports';
import { REPLAY_KEY } from '../game/profile/replay-store';
import { SAVE_KEY } from '../game/profile/save';
import { KEEP_REASONS } from '../game/profile/save-store';
import { SIZE_LIMIT_BYTES } from '../game/profile/shelf';

const MESSAGE_LIMIT_CHARACTERS = 16 * 1024;
/** Above the server's own limit, so that it is the server that explains a long body. */
const BODY_LIMIT_CHARACTERS = 8_000_000;
const LINE_LIMIT_CHARACTERS = 2000;

function jsonText(limitBytes: number, shape: z.ZodType) {
  return z.string().superRefine((text, context) => {
    if (Buffer.byteLength(text) > limitBytes) {
      context.addIssue(`over the limit of ${limitBytes} bytes`);
      return;
    }
    try {
      shape.parse(JSON.parse(text));
    } catch {
      context.addIssue('not the JSON that belongs in this file');
    }
  });
}

const saveText = jsonText(
  SIZE_LIMIT_BYTES,
  z.object({ key: z.literal(SAVE_KEY), version: z.int(), profile: z.object({}) }),
);
const replayText = jsonText(SIZE_LIMIT_BYTES, z.object({ key: z.literal(REPLAY_KEY) }));
const line = z.string().max(LINE_LIMIT_CHARACTERS);
const serverRequest = z.strictObject({
  method: z.enum(['GET', 'POST']),
  path: line.regex(/^\/api(\/[\w-]+)+$/, 'not a route of the API'),
  token: line.optional(),
  body: z.string().max(BODY_LIMIT_CHARACTERS).optional(),
});
const kind = z.enum(FILE_KINDS);
const documentName = z.enum(DOCUMENT_NAMES);
const route = z.enum(['dialog', 'folder']);
const nothing = z.tuple([]);

const importKind = z.enum(IMPORT_KIND_NAMES);
const NOT_AN_IMPORT = 'not the name of a file in the Workshop';
const importedFile = z
  .tuple([importKind, line])
  .refine(([kind, name]) => isImportName(kind, name), NOT_AN_IMPORT);
const newImport = z
  .tuple([importKind, line, z.instanceof(Uint8Array)])
  .refine(([kind, name]) => isImportName(kind, name), NOT_AN_IMPORT)
  .refine(
    ([kind, , bytes]) => bytes.length <= IMPORT_KINDS[kind].limitMegabytes * 1024 * 1024,
    'over the limit for its kind',
  );

/** The shape and size that each request's arguments must have. */
export const PAYLOADS: { [Name in keyof Requests]: z.ZodType<Parameters<Requests[Name]>> } = {
  readSaves: nothing,
  writeSave: z.tuple([saveText, z.enum(KEEP_REASONS).nullable()]),
  readSaveCopies: nothing,
  exportFile: z.tuple([kind, z.union([saveText, replayText]), route, line]),
  pickFile: z.tuple([kind, route]),
  readReplays: nothing,
  addReplay: z.tuple([replayText]),
  removeReplay: z.tuple([replayText]),
  listImports: z.tuple([importKind]),
  readImport: importedFile,
  writeImport: newImport,
  removeImport: importedFile,
  readDocument: z.tuple([documentName]),
  writeDocument: z.tuple([documentName, jsonText(SIZE_LIMIT_BYTES, z.object({})), z.boolean()]),
  callServer: z.tuple([line, serverRequest]),
  isFullscreen: nothing,
  setFullscreen: z.tuple([z.boolean()]),
  keepAwake: z.tuple([z.boolean()]),
  logError: z.tuple([z.string().max(MESSAGE_LIMIT_CHARACTERS)]),
  quit: nothing,
  stayOpen: nothing,
};
