import { readdirSync, readFileSync } from 'node:fs';
import { folderCycles, layerFaults } from './lint/layers';

const SOURCES = ['game', 'renderer', 'server', 'electron'];
const IMPORT = /\b(?:from|import)\s*\(?'([^']+)'/g;

const files = SOURCES.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(tsx?|js)$/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
);
const imports = new Map(
  files.map((file) => [
    file,
    [...readFileSync(file, 'utf8').matchAll(IMPORT)].map(([, specifier]) => specifier),
  ]),
);
const faults = [...layerFaults(imports), ...folderCycles(imports)];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
