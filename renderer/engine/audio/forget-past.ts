// Over an hour's play, the past changes of every audio parameter would add up to megabytes.

import { Param, Timeline, ToneAudioNode } from 'tone';

/** Far more than is ever scheduled ahead. */
const REMEMBERED_EVENTS = 24;
const SWEEP_SECONDS = 10;
const FAR_AHEAD = '+3600';

function partsOf(node: object, parts = new Set<object>([node])): Set<object> {
  for (const part of Object.values(node)) {
    if (part instanceof Timeline) parts.add(part);
    else if ((part instanceof ToneAudioNode || part instanceof Param) && !parts.has(part))
      partsOf(part, parts.add(part));
  }
  return parts;
}

/**
 * The layer under Tone keeps a list of its own, and only trims it when it holds a future change.
 * So one is made, and taken back.
 */
function sweep(param: Param): void {
  const time = param.toSeconds(FAR_AHEAD);
  param.setValueAtTime(param.value, time).cancelScheduledValues(time);
}

/** For a node that lasts as long as the mix. Tone keeps a thousand changes, with no option for fewer. */
export function forgetPast<Node extends ToneAudioNode>(node: Node): Node {
  const parts = [...partsOf(node)];
  const params = parts.filter((part) => part instanceof Param);
  for (const part of parts)
    if (part instanceof Timeline) part.memory = Math.min(part.memory, REMEMBERED_EVENTS);
  node.context.setInterval(() => params.forEach(sweep), SWEEP_SECONDS);
  return node;
}
