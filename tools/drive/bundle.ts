import { build } from 'vite';

/** Bundles a module into one expression that a page can evaluate, leaving it on `window[name]`. */
export async function bundleForPage(entry: string, name: string): Promise<string> {
  const [result] = [
    await build({
      configFile: false,
      logLevel: 'error',
      build: { write: false, target: 'chrome114', lib: { entry, name, formats: ['iife'] } },
    }),
  ].flat();
  if (!('output' in result)) throw new Error(`${entry} did not build`);
  return `(() => { ${result.output[0].code}\n window.${name} = ${name}; })()`;
}
