import type { Profile } from '../../profile/profile';
import { ROSTER } from '../content/fighters/roster';
import type { FactionId, Fighter } from '../fighter';

export function fightersOf(faction: FactionId): Fighter[] {
  return ROSTER.filter((fighter) => fighter.faction === faction);
}

export function isUnlocked(profile: Profile, { id, faction }: Fighter): boolean {
  return profile.unlocked[faction]?.includes(id) ?? false;
}

export function unlockedFighters(profile: Profile, faction: FactionId): Fighter[] {
  return fightersOf(faction).filter((fighter) => isUnlocked(profile, fighter));
}

/** The faction's next fighter to unlock, if any is left. */
export function nextUnlock(profile: Profile, faction: FactionId): Fighter | undefined {
  return fightersOf(faction).find((fighter) => !isUnlocked(profile, fighter));
}

/** The fighters that the level has earned but the profile does not list yet. */
export function dueUnlocks(profile: Profile): Fighter[] {
  return ROSTER.filter(
    (fighter) => fighter.unlockLevel <= profile.level && !isUnlocked(profile, fighter),
  );
}

export function grantUnlocks(profile: Profile): Profile {
  const unlocked = { ...profile.unlocked };
  for (const { id, faction } of dueUnlocks(profile)) {
    unlocked[faction] = [...(unlocked[faction] ?? []), id];
  }
  return { ...profile, unlocked };
}
