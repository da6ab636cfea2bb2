/** The bits of an input frame. Its up is north, which is −z, and its aim points a bow. */
export const BUTTON = { light: 1, heavy: 2, block: 4, dodge: 8, ability: 16 } as const;
