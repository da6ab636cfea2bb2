import * as z from 'zod';

/** Stops at the first bad item. `z.array` describes every one, which a long list makes costly. */
export function listOf<Item>(schema: z.ZodType<Item>) {
  return z.custom<unknown[]>(Array.isArray, 'expected a list').transform((values, context) => {
    const items: Item[] = [];
    for (const [index, value] of values.entries()) {
      const checked = schema.safeParse(value);
      if (!checked.success) {
        const [{ message, path }] = checked.error.issues;
        context.addIssue({ code: 'custom', message, path: [index, ...path] });
        return z.NEVER;
      }
      items.push(checked.data);
    }
    return items;
  });
}
