import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../../game/core/random';
import { parseExpression } from '../../../../game/run/bulletml/expression';
import { orPatternError, PatternError } from '../../../../game/run/bulletml/pattern-error';
import { errorIn } from '../../../support/bulletml';

const RUNS = { seed: 8, numRuns: 1000 };
const evaluate = (text) =>
  parseExpression(text, 7)([3, -2], { rank: 0.25, random: new Random(1), steps: 0 });

const OPERATORS = {
  '+': [1, (a, b) => a + b],
  '-': [1, (a, b) => a - b],
  '*': [2, (a, b) => a * b],
  '/': [2, (a, b) => (b === 0 ? NaN : a / b)],
  '%': [2, (a, b) => (b === 0 ? NaN : a % b)],
};
const atom = (text, value) => ({ text, value, binding: 3 });
const within = (term, binding) => (term.binding < binding ? `(${term.text})` : term.text);

/** Trees with their value, written with no more brackets than they need. */
const { term } = fc.letrec((tie) => ({
  term: fc.oneof(
    { maxDepth: 5 },
    fc.nat(4000).map((eighths) => atom(String(eighths / 8), eighths / 8)),
    fc.constantFrom(atom('$rank', 0.25), atom('$1', 3), atom('$2', -2)),
    tie('term').map((inner) => atom(`-${within(inner, 3)}`, -inner.value)),
    {
      weight: 4,
      arbitrary: fc
        .tuple(
          tie('term'),
          fc.constantFrom(...Object.keys(OPERATORS)),
          tie('term'),
          fc.constantFrom('', ' ', '\n\t'),
        )
        .map(([left, sign, right, gap]) => {
          const [binding, apply] = OPERATORS[sign];
          const text = [within(left, binding), sign, within(right, binding + 1)].join(gap);
          return { text, binding, value: apply(left.value, right.value) };
        }),
    },
  ),
}));

test('any expression has the value of its tree, or names a division by zero', () => {
  fc.assert(
    fc.property(term, ({ text, value }) => {
      if (Number.isNaN(value)) expect(errorIn(() => evaluate(text))).toContain('divides by zero');
      else expect(evaluate(text)).toBe(value);
    }),
    RUNS,
  );
});

test('any text gives a finite number, or a mistake on its line', () => {
  const unit = fc.constantFrom(...'()+-*/%.e$ 019', '$rand', '$rank', 'x', '∞', '1e308');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
      const outcome = orPatternError(() => evaluate(text));
      expect(outcome instanceof PatternError ? outcome.line === 7 : Number.isFinite(outcome)).toBe(
        true,
      );
    }),
    RUNS,
  );
});

test.each([
  ['.5 + 2.', 2.5],
  ['1e2', 100],
  ['+3 - -2', 5],
  ['$rand', new Random(1).fraction()],
])('%s is %s', (text, value) => expect(evaluate(text)).toBe(value));

test.each([
  ['1,5', 'has an unexpected “,”'],
  ['2 3', 'has an unexpected “3”'],
  ['(1', 'lacks a closing bracket'],
  ['1 +', 'ends where a number should come'],
  ['$3', 'uses $3, which no <param> gives'],
  ['$level', 'there are only $rank, $rand and $1'],
  ['alert(1)', 'has “alert” where a number should come'],
  ['1e308 * 10', 'is too large a number'],
  [`${'('.repeat(65)}1${')'.repeat(65)}`, 'nested more than 64 deep'],
  [`1${'+1'.repeat(500)}`, 'longer than 1,000 characters'],
])('%s is refused', (text, cause) => expect(errorIn(() => evaluate(text))).toContain(cause));
