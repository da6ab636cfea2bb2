import * as z from 'zod';

/** Stops at the first bad item. `z.array` describes every one, which a long list makes costly. */
export function listOf<Item>(schema: z.ZodType<Item>, most = Infinity) {
  const list = z.array(z.unknown()).max(most);
  return list.transform((values, context) => {
    const items: Item[] = [];
    for (const [index, value] of values.entries()) {
      const checked = schema.safeParse(value);
      if (!checked.success) {
        const [issue] = checked.error.issues;
        context.addIssue({ ...issue, path: [index, ...issue.path] });
        return z.NEVER;
      }
      items.push(checked.data);
    }
    return items;
  });
}
