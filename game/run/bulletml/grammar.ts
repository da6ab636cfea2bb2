import type { Element } from './elements';
import { LIMITS } from './limits';
import { PatternError, quote } from './pattern-error';

/** The least and the most of a child, under any of its names. */
type Rule = readonly [names: readonly string[], least: number, most: number];

const one = (...names: string[]): Rule => [names, 1, 1];
const optional = (name: string): Rule => [[name], 0, 1];
const HEADING = [optional('direction'), optional('speed')];
const PARAMS: Rule[] = [[['param'], 0, LIMITS.breadth]];
const COMMANDS = [
  'fire',
  'fireRef',
  'repeat',
  'wait',
  'vanish',
  'changeDirection',
  'changeSpeed',
  'accel',
  'action',
  'actionRef',
];

/** BulletML 0.21, except that children may come in any order. The other elements hold expressions. */
const GRAMMAR = new Map<string, readonly Rule[]>([
  ['bulletml', [[['action', 'bullet', 'fire'], 0, Infinity]]],
  ['action', [[COMMANDS, 0, Infinity]]],
  ['bullet', [...HEADING, [['action', 'actionRef'], 0, LIMITS.breadth]]],
  ['fire', [...HEADING, one('bullet', 'bulletRef')]],
  ['repeat', [one('times'), one('action', 'actionRef')]],
  ['changeDirection', [one('direction'), one('term')]],
  ['changeSpeed', [one('speed'), one('term')]],
  ['accel', [optional('horizontal'), optional('vertical'), one('term')]],
  ['actionRef', PARAMS],
  ['bulletRef', PARAMS],
  ['fireRef', PARAMS],
  ['vanish', []],
]);

export function either(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} or ${words.at(-1)}` : words[0];
}

function tags(names: readonly string[]): string {
  return either(names.map((name) => `<${name}>`));
}

function checkElement({ name, line, text, children }: Element): void {
  const rules = GRAMMAR.get(name);
  const allowed = rules?.flatMap(([names]) => names) ?? [];
  const stray = children.find((child) => !allowed.includes(child.name));
  if (stray) {
    const holds = rules ? (allowed.length > 0 ? tags(allowed) : 'nothing') : 'only a number';
    throw new PatternError(stray.line, `<${name}> holds ${holds}, not ${quote(stray.name)}`);
  }
  if (!rules && !text) throw new PatternError(line, `<${name}> needs a number`);
  for (const [names, least, most] of rules ?? []) {
    const found = children.filter((child) => names.includes(child.name));
    if (found.length < least) throw new PatternError(line, `<${name}> lacks its ${tags(names)}`);
    if (found.length > most)
      throw new PatternError(found[most].line, `<${name}> takes at most ${most} ${tags(names)}`);
  }
  children.forEach(checkElement);
}

export function checkGrammar(root: Element): void {
  if (root.name !== 'bulletml')
    throw new PatternError(root.line, `it begins with ${quote(root.name)}, so it is not BulletML`);
  checkElement(root);
}
