import { foeById } from '../../../../../game/run/descent/content/bestiary';
import type { MapNode } from '../../../../../game/run/descent/descent';
import type { Meeting } from '../../../../../game/run/descent/foe';
import { difficultyOf, sparksFor } from '../../../../../game/run/descent/progress/battles';

type Kind = MapNode['kind'];

export const NODE_HUES: Record<Kind, string> = {
  battle: '#a8d0ff',
  champion: '#ff8a4c',
  event: '#c0a8ff',
  shop: '#ffd35a',
  rest: '#5ff5ad',
  boss: '#ffd08a',
};

const KIND_NAMES: Record<Kind, string> = {
  battle: 'Battle',
  champion: 'Champion',
  event: 'Event',
  shop: 'Shop',
  rest: 'Rest',
  boss: 'Boss',
};

const PLACES: Partial<Record<Kind, readonly [title: string, terms: string]>> = {
  event: ['A door ajar', 'Someone wants something. It may pay, and it may cost.'],
  shop: ['The pedlar’s stall', 'Spend Sparks on relics, healing or lifting a curse.'],
  rest: ['A green fire', 'Sleep to heal, or temper a relic. Nothing attacks here.'],
};

export const MEMORIES: Record<Meeting, string> = {
  spared: 'Last time, you spared this foe.',
  felled: 'Last time, you felled this foe.',
  fellTo: 'Last time, this foe ended your run.',
};

const foeName = ({ foeId }: MapNode) => foeId && foeById(foeId).fighter.name;

/** A champion is marked as one, and named once it is looked at. */
export function labelOf(node: MapNode, isFocused: boolean): string {
  return ((node.kind !== 'champion' || isFocused) && foeName(node)) || KIND_NAMES[node.kind];
}

/** A longer label is set smaller, or it would reach the stairs on either side. */
const MOST_LETTERS = 11;

export function labelScaleOf(label: string): number {
  return Math.min(1, MOST_LETTERS / label.length);
}

function prizeOf(node: MapNode): string {
  if (node.kind === 'boss') return 'Fell him or spare him, and the run is won.';
  const [felled, spared] = [sparksFor(node, false), sparksFor(node, true)];
  return node.kind === 'champion'
    ? `Win a tempered relic and ${felled} Sparks (${spared} if you spare).`
    : `Win a relic and ${felled} Sparks (${spared} if you spare).`;
}

/** A landing's risk and reward. */
export function describeNode(
  act: number,
  node: MapNode,
): { kind: string; title: string; terms: string } {
  const [title, terms] = PLACES[node.kind] ?? [foeName(node) ?? '', prizeOf(node)];
  const kind = KIND_NAMES[node.kind];
  return {
    kind: node.foeId ? `${kind} · Difficulty ${difficultyOf({ act }, node)}` : kind,
    title,
    terms,
  };
}
