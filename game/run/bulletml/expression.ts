// Arithmetic over numbers, `$rank`, `$rand` and `$1…`, compiled to closures.

import type { Random } from '../../core/random';
import { LIMITS } from './limits';
import { count, PatternError, quote } from './pattern-error';

/** What the whole of one running pattern shares. */
export interface Conditions {
  readonly rank: number;
  readonly random: Random;
  /** Those taken in this tick. */
  steps: number;
}

export type Expression = (params: readonly number[], conditions: Conditions) => number;

const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|\$?\w+|\S/gi;

class Parser {
  readonly tokens: readonly string[];
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly line: number,
  ) {
    this.tokens = text.match(TOKEN) ?? [];
  }

  whole(): Expression {
    const sum = this.sum(0);
    if (this.at < this.tokens.length) this.fail(`has an unexpected ${quote(this.tokens[this.at])}`);
    return sum;
  }

  fail(cause: string): never {
    throw new PatternError(this.line, `${quote(this.text)} ${cause}`);
  }

  private take(...wanted: string[]): string | undefined {
    return wanted.includes(this.tokens[this.at]) ? this.tokens[this.at++] : undefined;
  }

  private sum(depth: number): Expression {
    return this.chain(['+', '-'], () => this.chain(['*', '/', '%'], () => this.factor(depth)));
  }

  private chain(operators: string[], operand: () => Expression): Expression {
    let left = operand();
    for (let sign = this.take(...operators); sign; sign = this.take(...operators))
      left = this.combine(left, sign, operand());
    return left;
  }

  private combine(left: Expression, operator: string, right: Expression): Expression {
    const divisor: Expression = (params, conditions) => {
      const value = right(params, conditions);
      return value === 0 ? this.fail(`divides by zero at rank ${conditions.rank}`) : value;
    };
    switch (operator) {
      case '+':
        return (params, conditions) => left(params, conditions) + right(params, conditions);
      case '-':
        return (params, conditions) => left(params, conditions) - right(params, conditions);
      case '*':
        return (params, conditions) => left(params, conditions) * right(params, conditions);
      case '/':
        return (params, conditions) => left(params, conditions) / divisor(params, conditions);
      default:
        return (params, conditions) => left(params, conditions) % divisor(params, conditions);
    }
  }

  private factor(depth: number): Expression {
    if (depth > LIMITS.nesting) this.fail(`is nested more than ${LIMITS.nesting} deep`);
    if (this.take('+')) return this.factor(depth + 1);
    if (this.take('-')) {
      const operand = this.factor(depth + 1);
      return (params, conditions) => -operand(params, conditions);
    }
    if (!this.take('(')) return this.atom(this.tokens[this.at++]);
    const inside = this.sum(depth + 1);
    return this.take(')') ? inside : this.fail('lacks a closing bracket');
  }

  private atom(token: string | undefined): Expression {
    if (token === undefined) return this.fail('ends where a number should come');
    if (token === '$rank') return (_, { rank }) => rank;
    if (token === '$rand') return (_, { random }) => random.fraction();
    if (/^\$[1-9]\d*$/.test(token)) {
      const index = Number(token.slice(1)) - 1;
      return (params) => params[index] ?? this.fail(`uses ${token}, which no <param> gives`);
    }
    if (token.startsWith('$'))
      this.fail(`uses ${quote(token)}, but there are only $rank, $rand and $1, $2…`);
    const value = Number(token);
    return /^\.?\d/.test(token) && !Number.isNaN(value)
      ? () => value
      : this.fail(`has ${quote(token)} where a number should come`);
  }
}

export function parseExpression(text: string, line: number): Expression {
  const parser = new Parser(text.replace(/\s+/g, ' '), line);
  if (parser.tokens.join('').length > LIMITS.expressionCharacters)
    parser.fail(`is longer than ${count(LIMITS.expressionCharacters)} characters`);
  const evaluate = parser.whole();
  const steps = parser.tokens.length;
  return (params, conditions) => {
    conditions.steps += steps;
    const value = evaluate(params, conditions);
    return Number.isFinite(value) ? value : parser.fail('is too large a number');
  };
}
