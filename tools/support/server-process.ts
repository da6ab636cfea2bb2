import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';

/** The hosted server, without the build that `npm run serve` does first. */
export function spawnServer(flags: string[], databaseUrl = ''): ChildProcessWithoutNullStreams {
  const asServed = ['--max-semi-space-size=2', '--import', 'tsx'];
  return spawn(process.execPath, [...asServed, 'server/http/main.ts', ...flags], {
    env: { ...process.env, DATABASE_URL: databaseUrl },
  });
}

/** Resolves once it is listening. Rejects with its exit code and its words if it ends first. */
export function urlOf(server: ChildProcessWithoutNullStreams): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    const hear = (chunk: Buffer) => {
      output += chunk;
      const url = /^SoulShift is at (\S+) /m.exec(output)?.[1];
      if (url) resolve(url);
    };
    server.stdout.on('data', hear);
    server.stderr.on('data', hear);
    server.on('error', reject).on('close', (code) => reject(new Error(`Exit ${code}: ${output}`)));
  });
}
