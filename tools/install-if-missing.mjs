// Plain JavaScript, because it runs before anything that could compile TypeScript is installed.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path */
function modifiedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

// npm writes the hidden lockfile last, so an interrupted or outdated install is done again.
if (modifiedAt('node_modules/.package-lock.json') < modifiedAt('package-lock.json')) {
  console.log('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev', { stdio: 'inherit', shell: true });
  process.exit(status ?? 1);
}
