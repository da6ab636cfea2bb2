import { defineConfig, type Plugin } from 'vite';
import electron, { type ElectronOptions } from 'vite-plugin-electron';
import { PAGE_SECURITY_POLICY } from './electron/content-security-policy.ts';
import { sandboxArguments } from './tools/support/sandbox.ts';
import { thirdPartyNotices } from './tools/support/third-party-notices.ts';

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

/** A sandboxed preload cannot be a module, so both entries are CommonJS. */
function electronEntry(name: string, sourcemap: boolean): ElectronOptions {
  const output = { format: 'cjs', entryFileNames: `${name}.cjs` } as const;
  return {
    onstart({ startup }) {
      const forwarded = process.argv.includes('--')
        ? process.argv.slice(process.argv.indexOf('--') + 1)
        : [];
      startup(['.', ...sandboxArguments(), ...forwarded]);
    },
    vite: {
      logLevel: 'warn',
      build: {
        lib: false,
        target: 'node18',
        sourcemap,
        rolldownOptions: { input: `electron/${name}.ts`, output },
      },
    },
  };
}

export default defineConfig(({ command }) => ({
  base: './',
  plugins: [
    securityPolicy,
    thirdPartyNotices(),
    electron(['main', 'preload'].map((name) => electronEntry(name, command === 'serve'))),
  ],
  server: { host: '127.0.0.1' },
  build: {
    target: 'chrome114',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 800,
  },
}));
