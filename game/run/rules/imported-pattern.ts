import { compile } from '../bulletml/compile';
import { IMPORTED_ID, type Imported } from '../bulletml/imported';
import type { Pattern } from '../pattern';
import { originOf } from './bulletml-runner';

/** The solver makes hundreds of fights from one setup. */
const compiled = new WeakMap<Imported, Pattern>();

export function patternOf(imported: Imported): Pattern {
  const known = compiled.get(imported);
  if (known) return known;
  const { fileName, source, rank } = imported;
  const program = compile(source);
  const origin = originOf(program);
  const pattern = {
    id: IMPORTED_ID,
    name: fileName.replace(/\.\w+$/, ''),
    volleys: [],
    home: { x: 0 - origin.x, y: 0 - origin.y },
    compiled: { fileName, program, rank },
  };
  compiled.set(imported, pattern);
  return pattern;
}
