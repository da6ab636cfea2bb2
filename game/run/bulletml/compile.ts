import { type Element, readElements } from './elements';
import { type Expression, parseExpression } from './expression';
import { checkGrammar, either } from './grammar';
import { LIMITS } from './limits';
import { PatternError, quote } from './pattern-error';
import {
  type Action,
  type BulletDefinition,
  type Command,
  DIRECTION_TYPES,
  type FireDefinition,
  type Heading,
  type Program,
  SPEED_TYPES,
  type Typed,
  type Use,
} from './program';

const ORIENTATIONS = ['none', 'vertical', 'horizontal'] as const;

function find({ children }: Element, name: string): Element | undefined {
  return children.find((child) => child.name === name || child.name === `${name}Ref`);
}

/** For a child that the grammar has vouched for. */
function get(element: Element, name: string): Element {
  return find(element, name) as Element;
}

function expressionOf({ text, line }: Element): Expression {
  return parseExpression(text, line);
}

/** The first of `types` is the default. */
function typeOf<Type extends string>({ name, type, line }: Element, types: readonly Type[]): Type {
  const found = types.find((each) => each === (type ?? types[0]));
  if (found) return found;
  throw new PatternError(
    line,
    `the type of <${name}> is ${either(types)}, not ${quote(type ?? '')}`,
  );
}

function typed<Type extends string>(element: Element, types: readonly Type[]): Typed<Type> {
  return { type: typeOf(element, types), value: expressionOf(element) };
}

function speedIn(owner: Element, name: string) {
  const element = find(owner, name);
  return element && typed(element, SPEED_TYPES);
}

function headingOf(owner: Element): Heading {
  const direction = find(owner, 'direction');
  return {
    direction: direction && typed(direction, DIRECTION_TYPES),
    speed: speedIn(owner, 'speed'),
  };
}

/** The definitions of one kind. A label may be given at any depth, and the first to take it keeps it. */
class Catalogue<Definition> {
  readonly labelled = new Map<string, Use<Definition>>();
  private readonly wanted: Element[] = [];

  constructor(
    private readonly kind: string,
    private readonly define: (element: Element) => Definition,
  ) {}

  use(element: Element): Use<Definition> {
    const { name, line, label, children } = element;
    if (name === this.kind) {
      const definition = this.define(element);
      const use = { line, definition: () => definition };
      if (label && !this.labelled.has(label)) this.labelled.set(label, use);
      return use;
    }
    if (!label) throw new PatternError(line, `<${name}> needs a label`);
    this.wanted.push(element);
    const definition = () => (this.labelled.get(label) as Use<Definition>).definition();
    return { line, label, definition, params: children.map(expressionOf) };
  }

  checkLabels(): void {
    const unknown = this.wanted.find(({ label = '' }) => !this.labelled.has(label));
    if (!unknown) return;
    throw new PatternError(
      unknown.line,
      `no <${this.kind}> has the label ${quote(unknown.label ?? '')}`,
    );
  }
}

class Compiler {
  private commandCount = 0;
  readonly action: Catalogue<Action> = new Catalogue('action', ({ children }) =>
    children.map((child) => ({ ...this.command(child), id: this.commandCount++ })),
  );

  readonly bullet = new Catalogue<BulletDefinition>('bullet', (element) => ({
    ...headingOf(element),
    actions: element.children
      .filter(({ name }) => name.startsWith('action'))
      .map((child) => this.action.use(child)),
  }));

  readonly fire = new Catalogue<FireDefinition>('fire', (element) => ({
    ...headingOf(element),
    bullet: this.bullet.use(get(element, 'bullet')),
  }));

  private command(element: Element): Command {
    const { name: kind, line } = element;
    const term = () => expressionOf(get(element, 'term'));
    switch (kind) {
      case 'fire':
      case 'fireRef':
        return { kind: 'fire', line, fire: this.fire.use(element) };
      case 'repeat': {
        const times = expressionOf(get(element, 'times'));
        const action = this.action.use(get(element, 'action'));
        // A reference is followed anew on each pass, for its parameters may hold `$rand`.
        const call = {
          kind: 'action',
          id: this.commandCount++,
          line: action.line,
          action,
        } as const;
        return { kind, line, times, body: action.params ? [call] : action.definition() };
      }
      case 'wait':
        return { kind, line, ticks: expressionOf(element) };
      case 'vanish':
        return { kind, line };
      case 'changeDirection': {
        const direction = typed(get(element, 'direction'), DIRECTION_TYPES);
        return { kind, line, direction, term: term() };
      }
      case 'changeSpeed':
        return { kind, line, speed: typed(get(element, 'speed'), SPEED_TYPES), term: term() };
      case 'accel': {
        const [horizontal, vertical] = [
          speedIn(element, 'horizontal'),
          speedIn(element, 'vertical'),
        ];
        return { kind, line, horizontal, vertical, term: term() };
      }
      default:
        return { kind: 'action', line, action: this.action.use(element) };
    }
  }
}

/** Throws a `PatternError` for all that can be known without running it. */
export function compile(source: string): Program {
  const root = readElements(source);
  checkGrammar(root);
  const { action, bullet, fire } = new Compiler();
  const tops: Use<Action>[] = [];
  for (const child of root.children) {
    if (child.name === 'bullet') bullet.use(child);
    else if (child.name === 'fire') fire.use(child);
    else if (child.label?.startsWith('top')) tops.push(action.use(child));
    else action.use(child);
  }
  for (const catalogue of [action, bullet, fire]) catalogue.checkLabels();
  if (tops.length === 0)
    throw new PatternError(
      root.line,
      'no <action> has a label that starts with “top”, so none would run',
    );
  if (tops.length > LIMITS.breadth)
    throw new PatternError(
      tops[LIMITS.breadth].line,
      `more than ${LIMITS.breadth} actions are “top”`,
    );
  return { isHorizontal: typeOf(root, ORIENTATIONS) === 'horizontal', tops };
}
