import type { Character, Settings } from '../../../platform/settings';

export const UNCAST: Character = { fighterId: null, clips: {}, props: {} };

/** File names by the id of the fighter that each plays. Of two for one fighter, the later has it. */
export function castOf({ characters }: Settings): Map<string, string> {
  return new Map(
    Object.entries(characters).flatMap(([name, { fighterId }]) =>
      fighterId ? [[fighterId, name] as const] : [],
    ),
  );
}

/** Without `character`, it is forgotten. With it, it becomes the latest. */
export function withCharacter({ characters }: Settings, name: string, character?: Character) {
  const { [name]: _, ...others } = characters;
  return { characters: character ? { ...others, [name]: character } : others };
}
