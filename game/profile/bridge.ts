import type { DocumentName } from './document-store';
import type { FileKind } from './file-kinds';
import type { ImportKind, ImportList } from './imports';
import type { KeepReason, SaveCopy, StoredSaves } from './save-store';
import type { Stored } from './shelf';

/** A system file dialog needs a mouse or keys, so a pad uses a fixed folder instead. */
export type TransferRoute = 'dialog' | 'folder';

export interface ServerRequest {
  readonly method: 'GET' | 'POST';
  /** A route under `/api/`. */
  readonly path: string;
  readonly token?: string;
  /** As JSON. */
  readonly body?: string;
}

export interface ServerAnswer {
  readonly status: number;
  readonly body: string;
}

/** Everything the page may ask of the main process. No request names a path. */
export interface Requests {
  readSaves(): Promise<StoredSaves>;
  writeSave(text: string, keepOld: KeepReason | null): Promise<void>;
  readSaveCopies(): Promise<SaveCopy[]>;
  /** `name` has no extension. Gives where it went, or null if the player cancelled. */
  exportFile(
    kind: FileKind,
    text: string,
    route: TransferRoute,
    name: string,
  ): Promise<string | null>;
  /** Gives null if the player cancelled. */
  pickFile(kind: FileKind, route: TransferRoute): Promise<Stored | null>;
  /** Newest first. */
  readReplays(): Promise<string[]>;
  addReplay(text: string): Promise<void>;
  removeReplay(text: string): Promise<void>;
  listImports(kind: ImportKind): Promise<ImportList>;
  readImport(kind: ImportKind, name: string): Promise<Uint8Array>;
  writeImport(kind: ImportKind, name: string, bytes: Uint8Array): Promise<void>;
  removeImport(kind: ImportKind, name: string): Promise<void>;
  readDocument(name: DocumentName): Promise<Stored>;
  writeDocument(name: DocumentName, text: string, isOldDamaged: boolean): Promise<void>;
  /** The address '' is the game's own server. Rejects, in plain words, if nothing answers in time. */
  callServer(address: string, request: ServerRequest): Promise<ServerAnswer>;
  isFullscreen(): Promise<boolean>;
  setFullscreen(on: boolean): Promise<void>;
  keepAwake(on: boolean): Promise<void>;
  logError(message: string): Promise<void>;
  /** Ends the game, without asking the page. */
  quit(): Promise<void>;
  /** The page's answer to a request to close, when it has a question for the player first. */
  stayOpen(): Promise<void>;
}

/** What the preload script puts on `window.soulshift`. */
export interface Bridge extends Omit<Requests, 'stayOpen'> {
  readonly dev: boolean;
  onFullscreenChange(listener: (on: boolean) => void): void;
  /** `mayClose` is asked whenever the player closes the window. */
  guardClosing(mayClose: () => Promise<boolean>): void;
}

/** Electron wraps a thrown error in words of its own, so failures travel as values. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; cause: string };

export const FULLSCREEN_CHANNEL = 'fullscreenChanged';
export const CLOSE_CHANNEL = 'closeRequested';
export const DEV_ARGUMENT = '--soulshift-dev';
