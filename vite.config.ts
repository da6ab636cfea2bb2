import { defineConfig, type Plugin } from 'vite';
import electron, { type ElectronOptions } from 'vite-plugin-electron';
import { PAGE_SECURITY_POLICY } from './electron/content-security-policy.ts';
import { sandboxArguments } from './tools/support/sandbox.ts';
import { thirdPartyNotices, unbundledPackages } from './tools/support/third-party-notices.ts';

/** The dev server injects styles and opens a socket, so only a build carries the policy. */
const securityPolicy: Plugin = {
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: PAGE_SECURITY_POLICY },
    },
  ],
};

/** A sandboxed preload cannot be a module, so every entry is CommonJS. */
function electronEntry(name: string, sourcemap: boolean, plugins: Plugin[] = []): ElectronOptions {
  const output = {
    format: 'cjs',
    entryFileNames: `${name}.cjs`,
    dynamicImportInCjs: false,
  } as const;
  return {
    onstart({ startup }) {
      const forwarded = process.argv.includes('--')
        ? process.argv.slice(process.argv.indexOf('--') + 1)
        : [];
      startup(['.', ...sandboxArguments(), ...forwarded]);
    },
    vite: {
      logLevel: 'warn',
      plugins,
      ssr: { noExternal: true },
      build: {
        lib: false,
        ssr: true,
        minify: !sourcemap,
        target: 'node18',
        sourcemap,
        rolldownOptions: { input: `electron/${name}.ts`, output, external: ['libsql'] },
      },
    },
  };
}

export default defineConfig(({ command }) => ({
  base: './',
  plugins: [
    securityPolicy,
    thirdPartyNotices(),
    electron([
      electronEntry('main', command === 'serve'),
      electronEntry('preload', command === 'serve'),
      electronEntry('server-process', command === 'serve', [
        thirdPartyNotices(unbundledPackages()),
      ]),
    ]),
  ],
  server: { host: '127.0.0.1' },
  build: {
    target: 'chrome114',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 800,
  },
}));
