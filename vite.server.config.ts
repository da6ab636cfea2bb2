import { defineConfig } from 'vite';
import { thirdPartyNotices } from './tools/support/third-party-notices.ts';

/** The hosted server and its verifying threads, which need only Node and libsql. */
export default defineConfig({
  plugins: [thirdPartyNotices()],
  ssr: { noExternal: true, external: ['libsql'] },
  build: {
    ssr: true,
    outDir: 'dist-server',
    target: 'node20',
    rolldownOptions: {
      input: { main: 'server/http/main.ts', 'verify-worker': 'server/verify-thread.ts' },
    },
  },
});
