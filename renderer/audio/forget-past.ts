import { Param, Timeline, ToneAudioNode } from 'tone';

/** Far more than is ever scheduled ahead. */
const REMEMBERED_EVENTS = 24;

/**
 * Tone keeps the last thousand changes of every parameter, and has no option for fewer. Over an
 * hour's play they add up to megabytes that nothing reads.
 */
export function forgetPast<Node extends object>(node: Node, seen = new Set<object>()): Node {
  seen.add(node);
  for (const part of Object.values(node)) {
    if (part instanceof Timeline) part.memory = Math.min(part.memory, REMEMBERED_EVENTS);
    else if ((part instanceof ToneAudioNode || part instanceof Param) && !seen.has(part))
      forgetPast(part, seen);
  }
  return node;
}
