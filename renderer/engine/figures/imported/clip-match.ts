// Which of a model's clips plays for each animation.

import type { AnimationName } from '../animation-state';

interface Habit {
  /** Tried in order on a clip's plain name. Meshy's presets come first. */
  readonly names: readonly RegExp[];
  /** Whose clip it borrows when it has none. */
  readonly near?: AnimationName;
}

const HABITS: Record<AnimationName, Habit> = {
  idle: {
    names: [
      /^idle( \w)?$/,
      /^(standing|breathing) idle/,
      /^(?!.*(jump|lie|sit|block|crouch)).*idle/,
    ],
  },
  stance: {
    names: [/^combat stance$/, /(combat|fight|battle|sword)\w* (idle|stance)/],
    near: 'idle',
  },
  walk: {
    names: [/^walking$/, /^walk(ing)?( \w| \d+| forward)?$/, /^(?!.*(back|strafe)).*walk/, /walk/],
    near: 'run',
  },
  run: {
    names: [
      /^run 02$/,
      /^run(ning)?( \w| \d+| forward)?$/,
      /^(?!.*(back|strafe)).*\b(run|sprint|jog)/,
      /\brun/,
    ],
    near: 'walk',
  },
  light: { names: [/^left slash$/, /slash|slice/, /attack|punch|swing|strike/], near: 'heavy' },
  followUp: {
    names: [/^double combo attack$/, /slice horizontal|right slash/, /combo|attack ?0?2|stab/],
    near: 'light',
  },
  heavy: { names: [/^sword judge?ment$/, /heavy|chop|smash|slam/, /kick/], near: 'light' },
  ability: { names: [/^triple combo attack$/, /spin|special|skill/, /cast/], near: 'heavy' },
  guard: {
    names: [/^block ?1$/, /^block ?\d+$/, /^blocking$/, /block|guard|defend/],
    near: 'stance',
  },
  absorb: { names: [/^two handed parry$/, /block (hit|impact)/, /^block ?2$/], near: 'guard' },
  parry: { names: [/^sword parry$/, /parry|deflect|counter|block attack/], near: 'absorb' },
  dodge: { names: [/dodge forward/, /dodge|\broll|evade|dash/], near: 'run' },
  aim: { names: [/\baim|draw (bow|arrow)/], near: 'guard' },
  shoot: { names: [/shoot$/, /shoot|archery|throw/], near: 'light' },
  flinch: {
    names: [/^(be ?|get ?)?hit(?! fly)/, /hurt|react|damage|(?<!block )impact/, /^be ?hit/],
    near: 'absorb',
  },
  fall: { names: [/^be ?hit fly ?up$/, /knock|fall(ing)? (back|down)/], near: 'dying' },
  rise: { names: [/^(?!sit).*(get(ting)?|stand(ing)?) ?up/, /\barise/], near: 'fall' },
  dying: { names: [/^dying$/, /^(?!.*pose).*(dying|death|\bdie)/, /^dead$/], near: 'fall' },
  dead: { names: [/^dead$/, /death.* pose/], near: 'dying' },
  cheer: { names: [/cheer|victory|celebrat|taunt|wave/], near: 'idle' },
};

/** Clips that the player has picked, by animation. */
export type ClipChoices = Partial<Record<string, string>>;

export interface Match {
  readonly clip: string;
  /** The animation that it is really for. Null if it was taken for want of any other. */
  readonly of: AnimationName | null;
}

/** Exporters put the armature before a `|`, and Meshy adds the layer after another. */
export function clipLabel(name: string): string {
  const parts = name
    .split('|')
    .filter((part) => !/^(base ?layer|layer ?\d|mixamo\.com|take \d)/i.test(part));
  return parts.filter((part) => !/^(armature)?$/i.test(part)).at(-1) ?? name;
}

function plainName(name: string): string {
  return clipLabel(name)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, ' ')
    .trim();
}

function ownClip(animation: AnimationName, clips: readonly string[], choices: ClipChoices) {
  const chosen = choices[animation];
  if (chosen !== undefined && clips.includes(chosen)) return chosen;
  const plain = clips.map(plainName);
  const index = HABITS[animation].names
    .map((pattern) => plain.findIndex((name) => pattern.test(name)))
    .find((found) => found >= 0);
  return index === undefined ? undefined : clips[index];
}

/** Null only for a model without clips. When nothing near has one, the idle or the first stands in. */
export function matchClip(
  animation: AnimationName,
  clips: readonly string[],
  choices: ClipChoices = {},
): Match | null {
  const tried = new Set<AnimationName>();
  for (
    let each: AnimationName | undefined = animation;
    each && !tried.has(each);
    each = HABITS[each].near
  )
    tried.add(each);
  for (const of of [...tried, 'idle', 'stance'] as const) {
    const clip = ownClip(of, clips, choices);
    if (clip !== undefined) return { clip, of };
  }
  return clips.length > 0 ? { clip: clips[0], of: null } : null;
}
