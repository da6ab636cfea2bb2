import { build } from 'vite';
import { expect, it } from 'vitest';

// The title waits for all of this bundle. Every mode's save section is in it, so one careless
// import in a schema can bring a whole library along.
it('the title loads only the packages that it needs', { timeout: 60_000 }, async () => {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, target: 'chrome114' },
  });
  const chunks = new Map(output.map((chunk) => [chunk.fileName, chunk]));
  const loaded = new Set(output.filter((chunk) => chunk.isEntry));
  for (const { imports } of loaded) for (const name of imports) loaded.add(chunks.get(name));
  const packages = [...loaded]
    .flatMap((chunk) => chunk.moduleIds)
    .flatMap((id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+).*js$/.exec(id)?.[1] ?? []);
  expect([...new Set(packages)].sort()).toEqual([
    '@fortawesome/free-solid-svg-icons',
    '@preact/signals',
    '@preact/signals-core',
    'preact',
    'zod',
  ]);
});
