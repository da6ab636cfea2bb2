import dandelions from './examples/dandelions.xml?raw';
import fountain from './examples/fountain.xml?raw';
import pinwheel from './examples/pinwheel.xml?raw';

export interface Example {
  readonly name: string;
  readonly hint: string;
  readonly source: string;
}

export const EXAMPLES: readonly Example[] = [
  { name: 'Pinwheel.xml', hint: 'Loops, and two actions at once', source: pinwheel },
  { name: 'Dandelions.xml', hint: 'Bullets that fire bullets', source: dandelions },
  { name: 'Fountain.xml', hint: 'Parameters and gravity', source: fountain },
];
