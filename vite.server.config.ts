import { defineConfig } from 'vite';
import { thirdPartyNotices } from './tools/support/third-party-notices.ts';

/** The hosted server as one file, which needs only Node and libsql. */
export default defineConfig({
  plugins: [thirdPartyNotices()],
  ssr: { noExternal: true, external: ['libsql'] },
  build: { ssr: 'server/main.ts', outDir: 'dist-server', target: 'node20' },
});
