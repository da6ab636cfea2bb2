/** What each guest has to say, in order: one line after each run. Add only at the end of a list. */
export const GUEST_LINES: Partial<Record<string, readonly string[]>> = {
  pedlar: ['Sit down.'],
};
