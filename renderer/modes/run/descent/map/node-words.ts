import { actOf, isLastAct } from '../../../../../game/run/descent/content/acts';
import { foeById } from '../../../../../game/run/descent/content/bestiary';
import { foeAt } from '../../../../../game/run/descent/content/forms';
import type { Descent, MapNode } from '../../../../../game/run/descent/descent';
import type { Meeting } from '../../../../../game/run/descent/foe';
import { difficultyOf, foesAt, sparksFor } from '../../../../../game/run/descent/progress/battles';
import { ACT_DRESS } from '../parts/act-dress';

type Kind = MapNode['kind'];

export const NODE_HUES: Record<Kind, string> = {
  battle: '#a8d0ff',
  champion: '#ff8a4c',
  event: '#c0a8ff',
  shop: '#ffd35a',
  rest: '#5ff5ad',
  boss: '#ffd08a',
};

const FIERCE_HUE = '#ff8fa8';

/** The colour of a landing's label, and of the light that it stands in. */
export function glowOf({ kind, isFierce }: MapNode): string {
  return isFierce && kind === 'battle' ? FIERCE_HUE : NODE_HUES[kind];
}

const KIND_NAMES: Record<Kind, string> = {
  battle: 'Battle',
  champion: 'Champion',
  event: 'Event',
  shop: 'Shop',
  rest: 'Rest',
  boss: 'Boss',
};

const TERMS = {
  event: 'Someone wants something. It may pay, and it may cost.',
  shop: 'Spend Sparks on relics, healing or lifting a curse.',
  rest: 'Sleep to heal, or temper a relic. Nothing attacks here.',
};

export const MEMORIES: Record<Meeting, string> = {
  spared: 'Last time, you spared this foe.',
  felled: 'Last time, you felled this foe.',
  fellTo: 'Last time, this foe ended your run.',
};

const foeName = (node: MapNode) => node.foeId && foeAt(node.foeId, node).fighter.name;

function listOf(foeIds: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(foeIds.map((id) => foeById(id).fighter.name));
}

/** A champion is marked as one, and named once it is looked at. */
export function labelOf(node: MapNode, isFocused: boolean): string {
  return ((node.kind !== 'champion' || isFocused) && foeName(node)) || KIND_NAMES[node.kind];
}

/** A longer line is set smaller, or it would reach the stairs on either side. */
const MOST_LETTERS = 11;
/** A longer label takes two lines. */
const MOST_ON_ONE_LINE = 14;

/** A label as it is set: broken at the space nearest its middle if need be, and scaled to fit. */
export function setLabel(label: string): { text: string; scale: number } {
  const spaces = [...label.matchAll(/ /g)].map(({ index }) => index);
  const [gap] = spaces.sort(
    (a, b) => Math.abs(a * 2 - label.length) - Math.abs(b * 2 - label.length),
  );
  const isBroken = label.length > MOST_ON_ONE_LINE && gap !== undefined;
  const lines = isBroken ? [label.slice(0, gap), label.slice(gap + 1)] : [label];
  const letters = Math.max(...lines.map(({ length }) => length));
  return { text: lines.join('\n'), scale: Math.min(isBroken ? 0.9 : 1, MOST_LETTERS / letters) };
}

function prizeOf(descent: Descent, node: MapNode): string {
  if (node.kind === 'boss' && isLastAct(descent))
    return 'Fell or spare this last foe, and the run is won.';
  const [felled, spared] = [sparksFor(node, false), sparksFor(node, true)];
  return node.kind === 'battle'
    ? `Win a relic and ${felled} Sparks (${spared} if you spare).`
    : `Win a tempered relic and ${felled} Sparks (${spared} if you spare).`;
}

/** Something that sets a fight apart. */
interface Note {
  readonly mark: 'pair' | 'fierce' | 'hazard' | 'allies';
  readonly name: string;
  readonly line: string;
}

function alliesNote({ allies }: Descent): Note {
  return allies.length > 0
    ? { mark: 'allies', name: 'At your side:', line: `${listOf(allies)}.` }
    : { mark: 'allies', name: 'No allies.', line: 'Foes spared in this act join you here.' };
}

function notesOn(descent: Descent, node: MapNode): Note[] {
  const { hazard } = actOf(descent);
  const foes = listOf(foesAt(node));
  const notes: (Note | false | undefined)[] = [
    !!node.partnerId && { mark: 'pair', name: 'Pair:', line: `${foes}, on one health bar.` },
    node.isFierce && { mark: 'fierce', name: 'Fierce:', line: `${foes}, with more to dodge.` },
    node.hasHazard && { mark: 'hazard', name: `${hazard.name}:`, line: hazard.rule },
    node.kind === 'boss' && alliesNote(descent),
  ];
  return notes.filter((note) => !!note);
}

/** A landing's risk and reward. */
export function describeNode(descent: Descent, node: MapNode) {
  const { kind } = node;
  if (kind === 'event' || kind === 'shop' || kind === 'rest') {
    const title = ACT_DRESS[actOf(descent).id].landings[kind];
    return { kind: KIND_NAMES[kind], title, terms: TERMS[kind], notes: [] };
  }
  return {
    kind: `${KIND_NAMES[kind]} · Difficulty ${difficultyOf(descent, node)}`,
    title: foeName(node),
    terms: prizeOf(descent, node),
    notes: notesOn(descent, node),
  };
}
