import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../../../../game/run/bulletml/compile';
import { dryRun } from '../../../../game/run/bulletml/dry-run';
import { decodePattern } from '../../../../game/run/bulletml/elements';
import { errorIn, fire, pattern, repeat, tag, trace, wait } from '../../../support/bulletml';

const EXAMPLES = 'renderer/modes/run/workshop/examples';
const SOURCE = readFileSync(`${EXAMPLES}/dandelions.xml`, 'utf8');
const declaring = (encoding) => SOURCE.replace('?>', ` encoding="${encoding}"?>`);
const utf16 = Buffer.from(`\ufeff${declaring('UTF-16')}`, 'utf16le');
/** 弾幕の表, whose last byte is a backslash. */
const SHIFT_JIS = Buffer.from('9265968b82cc955c', 'hex').toString('latin1');
const commented = (source, bytes) => Buffer.from(source.replace('. -->', `${bytes}-->`), 'latin1');

test.each([
  ['a BOM', `\ufeff${SOURCE}`],
  ['CRLF', SOURCE.replaceAll('\n', '\r\n')],
  ['CR', SOURCE.replaceAll('\n', '\r')],
  ['UTF-16', utf16],
  ['UTF-16, big end first', Buffer.from(utf16).swap16()],
  ['Shift_JIS comments', commented(declaring('Shift_JIS'), SHIFT_JIS)],
  ['Shift_JIS, undeclared', commented(SOURCE, SHIFT_JIS)],
  ['Latin-1 comments', commented(declaring('ISO-8859-1'), 'caf\xe9')],
  [
    'a namespace prefix',
    SOURCE.replace(/<(\/?)(?=\w)/g, '<$1b:').replace(' type', ' xmlns:b="urn:b" type'),
  ],
  ['no indentation', SOURCE.replace(/>\s+</g, '><')],
  ['values on their own lines', SOURCE.replace(/>([^<\n]+)</g, '>\n\t$1\n<')],
  ['a ruled comment at the top, and Ctrl+Z at the end', `\n<!------ Mine ------>\n${SOURCE}\x1a`],
  [
    'a DOCTYPE',
    SOURCE.replace('?>', '?><!DOCTYPE bulletml SYSTEM "http://soulshift.example/b.dtd">'),
  ],
  ['CDATA and comments in a value', SOURCE.replace('>45<', '><![CDATA[4]]><!-- -->5<')],
])('the same pattern with %s fires the same shots', (_, content) => {
  const options = { ticks: 600 };
  expect(trace(decodePattern(Buffer.from(content)), options)).toEqual(trace(SOURCE, options));
});

const LAUGHS = Array.from({ length: 9 }, (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`);
const calling = (label, other) =>
  `<action label="${label}">\n<actionRef label="${other}"/></action>`;
const nested = (depth) => `${'<action>'.repeat(depth)}${'</action>'.repeat(depth)}`;

test.each(
  [
    [
      pattern('<actionRef label="a"/>', calling('a', 'b') + calling('b', 'a')),
      'line 5: “a” is called more than 64 deep, so the references may form a cycle',
    ],
    [
      pattern(`${wait(1)}<actionRef label="top"/>${fire()}`),
      'line 2: “top” is called more than 64 deep',
    ],
    [
      pattern('\n<fire><bulletRef label="gone"/></fire>'),
      'line 3: no <bullet> has the label “gone”',
    ],
    [pattern(wait('1 / ($rank - 0.5)')), 'line 2: “1 / ($rank - 0.5)” divides by zero at rank 0.5'],
    [
      pattern(`\n${repeat(1e9, `\n${repeat(2, fire())}`)}`),
      'line 3: it takes more than 500,000 steps in one tick, so this <repeat> may lack a <wait>',
    ],
    [pattern(repeat(1e9, '')), 'line 2: it takes more than 500,000 steps'],
    [
      pattern(repeat(3e4, fire('', `<action>${wait(9)}</action>`))),
      'line 2: more than 20,000 bullets',
    ],
    [
      `<!DOCTYPE b [<!ENTITY e0 "1">${LAUGHS.join('')}]>${pattern(wait('&e9;'))}`,
      'line 2: custom entities such as &e9; are not expanded',
    ],
    [
      `<!DOCTYPE b [<!ENTITY x SYSTEM "beside.txt">]>${pattern(wait('&x;'))}`,
      'line 2: custom entities',
    ],
    [pattern('') + ' '.repeat(1e7), 'p.xml: it is over the limit of 1 MB'],
    [pattern(nested(63)), 'line 2: its elements are nested more than 64 deep'],
    [pattern(nested(50_000)), 'its elements are nested more than 64 deep'],
    [pattern('\n\n<fire>'), 'it is not well-formed XML (Missing end tag for element fire)'],
    [pattern('\n<fier/>'), 'line 3: <action> holds <fire>, <fireRef>'],
    [pattern('<fire/>'), 'line 2: <fire> lacks its <bullet> or <bulletRef>'],
    [pattern(fire(tag('speed', 1) + tag('speed', 2))), '<fire> takes at most 1 <speed>'],
    [
      pattern(fire(tag('speed', 1, 'aim'))),
      'the type of <speed> is absolute, relative or sequence, not “aim”',
    ],
    [pattern('<wait/>'), 'line 2: <wait> needs a number'],
    [pattern('<actionRef/>'), '<actionRef> needs a label'],
    [
      '<bulletml><action label="main"/></bulletml>',
      'no <action> has a label that starts with “top”',
    ],
    ['<svg/>', 'it begins with “svg”, so it is not BulletML'],
    ['\n', 'p.xml: it is empty'],
  ].map(([source, message]) => [message, source]),
)('a mistake is named: %s', (message, source) => {
  const run = () => dryRun(compile(decodePattern(Buffer.from(source))), 0.5);
  expect(errorIn(run)).toContain(message);
});

test('the examples, and the first pattern in the docs, fire and end at every rank', () => {
  const [, taught] = /```xml\n(.*?)```/s.exec(readFileSync('docs/patterns.md', 'utf8'));
  const sources = readdirSync(EXAMPLES).map((name) => readFileSync(`${EXAMPLES}/${name}`, 'utf8'));
  expect(taught.trimEnd().split('\n').length).toBeLessThanOrEqual(30);
  for (const source of [taught, ...sources]) {
    const [easy, hard] = [0, 1].map((rank) => dryRun(compile(source), rank));
    expect([easy.ends, hard.ends]).toEqual([true, true]);
    expect(easy.shots).toBeGreaterThan(50);
  }
});
