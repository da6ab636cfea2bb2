// From the bytes of a file to a tree of elements that know their lines.

import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { decodeText } from '../../core/decode-text';
import { LIMITS, PATTERN_LIMIT_BYTES } from './limits';
import { PatternError } from './pattern-error';

export interface Element {
  /** Without its namespace prefix, as are its attributes. */
  readonly name: string;
  readonly line: number;
  readonly label: string | undefined;
  readonly type: string | undefined;
  readonly text: string;
  readonly children: readonly Element[];
}

const END_OF_FILE = '\x1a';
const TOO_DEEP = `its elements are nested more than ${LIMITS.nesting} deep`;

/** Only comments and labels can hold anything but ASCII, so a wrong guess at those does no harm. */
export function decodePattern(bytes: Uint8Array): string {
  if (bytes.length > PATTERN_LIMIT_BYTES)
    throw new PatternError(null, `it is over the limit of ${LIMITS.megabytes} MB`);
  return decodeText(bytes);
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Gives the line of each offset, which must be asked for in order. */
function lineCounter(text: string): (offset: number) => number {
  let [line, reached] = [1, 0];
  return (offset) => {
    for (; reached < offset; reached++) if (text[reached] === '\n') line++;
    return line;
  };
}

function toElement(node: XmlElement, lineAt: (offset: number) => number, depth: number): Element {
  const line = lineAt(node.start);
  if (depth > LIMITS.nesting) throw new PatternError(line, TOO_DEEP);
  const attribute = (wanted: string) =>
    Object.entries(node.attributes)
      .find(([name]) => withoutPrefix(name) === wanted)?.[1]
      .trim();
  return {
    line,
    name: withoutPrefix(node.name),
    label: attribute('label'),
    type: attribute('type'),
    text: node.children
      .map((child) => (child instanceof XmlText ? child.text : ''))
      .join('')
      .trim(),
    children: node.children
      .filter((child) => child instanceof XmlElement)
      .map((child) => toElement(child, lineAt, depth + 1)),
  };
}

function causeOf({ message }: XmlError): string {
  const words = message.replace(/ \(line \d+, column \d+\)[\s\S]*/, '').slice(0, 120);
  const entity = /^Named entity isn't defined: (.*)/.exec(words)?.[1];
  return entity
    ? `custom entities such as ${entity} are not expanded, so write the text out`
    : `it is not well-formed XML (${words})`;
}

/** Takes out what strict XML forbids and older games allowed, and leaves every line where it was. */
function forgive(source: string): string {
  return source
    .replace(/\r\n?/g, '\n')
    .replace(/<!--[\s\S]*?(-->|$)/g, (comment, end) =>
      end ? comment.replace(/[^\n]/g, '') : '<!--',
    )
    .replace(/^(\s+)(<\?xml [^>]*>)/, '$2$1')
    .replaceAll(END_OF_FILE, '');
}

/** The parser fetches no DOCTYPE, and knows only XML's own five entities. */
export function readElements(source: string): Element {
  const text = forgive(source);
  if (!text.trim()) throw new PatternError(null, 'it is empty');
  try {
    const root = parseXml(text, { includeOffsets: true }).root as XmlElement;
    return toElement(root, lineCounter(text), 1);
  } catch (error) {
    if (error instanceof XmlError) throw new PatternError(error.line, causeOf(error));
    // The parser recurses, so thousands of levels overflow its stack.
    throw error instanceof RangeError ? new PatternError(null, TOO_DEEP) : error;
  }
}
