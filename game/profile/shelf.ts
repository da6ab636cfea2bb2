export const SIZE_LIMIT_MEGABYTES = 5;
export const SIZE_LIMIT_BYTES = SIZE_LIMIT_MEGABYTES * 1024 * 1024;

/** What was found under a name. */
export type Stored =
  | { readonly kind: 'missing' }
  | { readonly kind: 'text'; readonly text: string }
  /** It is there, but is too large or is not text. */
  | { readonly kind: 'ruined'; readonly cause: string }
  /** It may be perfectly good, but cannot be opened now. */
  | { readonly kind: 'unreachable'; readonly cause: string };

/** Named texts: files in a folder, or keys in a browser. Failures throw a cause fit to show. */
export interface Shelf {
  list(): Promise<string[]>;
  read(name: string): Promise<Stored>;
  /** In milliseconds since 1970, or null if that is not known. */
  writtenAt(name: string): Promise<number | null>;
  /** Whole or not at all. Once it has resolved, the text survives a power cut. */
  write(name: string, text: string): Promise<void>;
  /** Keeps what is under `name`, byte for byte, under `keptName` as well. */
  preserve(name: string, keptName: string): Promise<void>;
  remove(name: string): Promise<void>;
}

export function checkSize(bytes: number, limitMegabytes: number): void {
  if (bytes > limitMegabytes * 1024 * 1024)
    throw new Error(`it is over the limit of ${limitMegabytes} MB`);
}
