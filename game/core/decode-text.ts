import Encoding from 'encoding-japanese';

/** Reads UTF-8, UTF-16 or Shift_JIS. A byte order mark is not part of the text. */
export function decodeText(bytes: Uint8Array): string {
  return Encoding.convert(bytes, { to: 'UNICODE', type: 'string' }).replace(/^\ufeff/, '');
}
