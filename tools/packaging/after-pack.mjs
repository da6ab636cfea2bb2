// Plain JavaScript, as is all of this folder, because electron-builder loads it as a hook.
import { relative } from 'node:path';
import { Arch } from 'electron-builder';
import { nativeFilesIn, unmetImports } from './native-imports.mjs';
import { shipVisualCppRuntime } from './visual-cpp-runtime.mjs';

/**
 * A build machine has libraries that a player's lacks, so starting the app there proves little.
 * @param {import('electron-builder').AfterPackContext} context
 */
export default function afterPack({ appOutDir, electronPlatformName: system, arch, packager }) {
  if (system === 'win32') shipVisualCppRuntime(nativeFilesIn(appOutDir, system), Arch[arch]);
  const debDepends = [packager.config.deb?.depends ?? []].flat();
  const unmet = unmetImports(nativeFilesIn(appOutDir, system), system, debDepends);
  if (unmet.length === 0) return;
  const lines = unmet.map(({ path, library }) => `  ${relative(appOutDir, path)} needs ${library}`);
  const advice =
    'Ship each, or list it in tools/packaging/system-libraries.mjs and, on Linux, in deb.depends.';
  throw new Error(['Players may lack these libraries:', ...lines, advice].join('\n'));
}
