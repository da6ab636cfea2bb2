import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { LOOPBACK } from '../../server/http/flags';

const ASKING_LIMIT_MS = 5000;

/** Commands that print the id and the name of whatever listens on a port, and how to read them. */
function probesFor(port: number): [command: string, args: string[], answer: RegExp][] {
  const onWindows = `Get-Process -Id (Get-NetTCPConnection -State Listen -LocalPort ${port}).OwningProcess`;
  return [
    ['ss', ['-ltnp', `sport = :${port}`], /"(?<name>[^"]+)",pid=(?<id>\d+)/],
    ['lsof', ['-nP', '-Fpc', `-iTCP:${port}`, '-sTCP:LISTEN'], /^p(?<id>\d+)\nc(?<name>.+)/],
    [
      'powershell',
      ['-NoProfile', '-Command', `${onWindows} | Format-List Id, Name`],
      /Id\s*: (?<id>\d+)\s+Name\s*: (?<name>[^\r\n]+)/,
    ],
  ];
}

async function processOn(port: number): Promise<string | null> {
  for (const [command, args, answer] of probesFor(port)) {
    const asked = promisify(execFile)(command, args, { timeout: ASKING_LIMIT_MS });
    const found = answer.exec((await asked.catch(() => null))?.stdout ?? '')?.groups;
    if (found) return `${found.name}, process ${found.id}`;
  }
  return null;
}

function isSoulShift(url: string): Promise<boolean> {
  return fetch(`${url}api/health`, {
    redirect: 'error',
    signal: AbortSignal.timeout(ASKING_LIMIT_MS),
  })
    .then(async (response) => (await response.json()).server === 'soulshift')
    .catch(() => false);
}

/** What listens on a port of this machine, in words. */
export async function holderOf(port: number): Promise<string> {
  const url = `http://${LOOPBACK}:${port}/`;
  const [holder, isOurs] = await Promise.all([processOn(port), isSoulShift(url)]);
  const what = isOurs ? `SoulShift itself, which you can play at ${url}` : 'another program';
  return holder ? `${what} (${holder})` : what;
}
