import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

const RUNTIME_DLL = /^(vcruntime|msvcp)140(_\w+)?\.dll$/i;
const RUNTIME_FOLDER = /^Microsoft\.VC\d+\.CRT$/;

/**
 * Where Visual Studio keeps the copies that its licence lets an app ship. Its developer prompt
 * names the folder; otherwise its installer is asked.
 * @param {string} arch
 */
function findRuntimeFolder(arch) {
  const { VCToolsRedistDir: named, 'ProgramFiles(x86)': programs = '' } = process.env;
  if (named) {
    const folder = readdirSync(join(named, arch)).find((name) => RUNTIME_FOLDER.test(name));
    return folder && join(named, arch, folder);
  }
  const vswhere = join(programs, 'Microsoft Visual Studio', 'Installer', 'vswhere.exe');
  if (!existsSync(vswhere)) return undefined;
  const wanted = `VC\\Redist\\MSVC\\*\\${arch}\\Microsoft.VC*.CRT\\vcruntime140.dll`;
  const options = ['-latest', '-products', '*', '-utf8', '-sort', '-find', wanted];
  const [newest] = execFileSync(vswhere, options, { encoding: 'utf8' }).split(/\r?\n/);
  return newest && dirname(newest);
}

/**
 * libsql is linked against the runtime, which a clean Windows lacks and Electron does not bring.
 * @param {import('./native-imports.mjs').NativeFile[]} files
 * @param {string} arch
 */
export function shipVisualCppRuntime(files, arch) {
  for (const { path, imports } of files) {
    for (const dll of imports.filter((library) => RUNTIME_DLL.test(library))) {
      const folder = findRuntimeFolder(arch);
      if (!folder)
        throw new Error(
          `${dll} must be shipped. Install Visual Studio's C++ build tools, or set VCToolsRedistDir`,
        );
      copyFileSync(join(folder, dll.toLowerCase()), join(dirname(path), dll.toLowerCase()));
    }
  }
}
