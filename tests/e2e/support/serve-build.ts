import { buildGame, serveWebBuild } from '../../../tools/support/web-build';

export default async function serveBuild() {
  await buildGame();
  const { url, server } = await serveWebBuild(0);
  process.env.SOULSHIFT_TEST_URL = url;
  return () => server.close();
}
