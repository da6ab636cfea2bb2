import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Arch } from 'electron-builder';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { parse } from 'yaml';
import { withFolder } from '../../tools/support/data-folder';

// Each native file here is its format's first bytes, and then what objdump would print for it.
vi.doMock('node:child_process', () => ({
  execFileSync: (_tool, [, path]) => readFileSync(path, 'latin1'),
}));

const config = parse(readFileSync('electron-builder.yml', 'utf8'));
const { default: afterPack } = await import(join(process.cwd(), config.afterPack));
// Test files share their modules.
vi.doUnmock('node:child_process');

const native =
  (magic, line) =>
  (...imports) =>
    Buffer.from(`${magic}\n${imports.map(line).join('\n')}`, 'latin1');
const pe = native('MZ', (name) => `    DLL Name: ${name}`);
const elf = native('\x7fELF', (name) => `  NEEDED               ${name}`);
const machO = native(
  '\xcf\xfa\xed\xfe',
  (name) => `          cmd LC_LOAD_DYLIB\n      cmdsize 56\n         name ${name} (offset 24)`,
);

/** Runs the hook on the `app` folder among `files`, and then `inspect`. */
function pack(system, files, inspect = (_folder) => 'packed') {
  return withFolder(files, async (folder) => {
    if (Object.keys(files).some((name) => name.startsWith('redist/')))
      vi.stubEnv('VCToolsRedistDir', join(folder, 'redist'));
    const target = { electronPlatformName: system, arch: Arch.x64, packager: { config } };
    afterPack({ ...target, appOutDir: join(folder, 'app') });
    return inspect(folder);
  });
}

afterEach(() => vi.unstubAllEnvs());

describe('on Windows', () => {
  const runtime = pe('KERNEL32.dll', 'api-ms-win-crt-heap-l1-1-0.dll');
  const app = {
    'app/SoulShift.exe': pe('ffmpeg.dll', 'WINSPOOL.DRV'),
    'app/ffmpeg.dll': pe('KERNEL32.dll'),
    'app/libsql/index.node': pe('bcryptprimitives.dll', 'ws2_32.dll', 'VCRUNTIME140.dll'),
  };

  it('the Visual C++ runtime is shipped beside the add-on that imports it', async () => {
    const files = { ...app, 'redist/x64/Microsoft.VC143.CRT/vcruntime140.dll': runtime };
    const shipped = (folder) => readFileSync(join(folder, 'app/libsql/vcruntime140.dll'));
    expect(await pack('win32', files, shipped)).toEqual(runtime);
  });

  it('packaging fails if the build machine has no runtime to ship', async () => {
    vi.stubEnv('VCToolsRedistDir', '').stubEnv('ProgramFiles(x86)', 'nowhere');
    await expect(pack('win32', app)).rejects.toThrow(/VCRUNTIME140\.dll must be shipped/);
  });
});

it.each([
  ['win32', 'libssl.dll', { 'app/sql/a.node': pe('libssl.dll'), 'app/libssl.dll': pe() }],
  ['linux', 'libssl.so.3', { 'app/game': elf('libc.so.6', 'libssl.so.3') }],
  ['darwin', '/opt/lib/ssl.dylib', { 'app/ssl.dylib': machO('/opt/lib/ssl.dylib') }],
  ['darwin', '@rpath/ssl.dylib', { 'app/game': machO('@rpath/ssl.dylib') }],
])('on %s, packaging fails for want of %s', async (system, library, files) => {
  await expect(pack(system, files)).rejects.toThrow(` needs ${library}\nShip`);
});

it.each([
  ['linux', { 'app/game': elf('libm.so.6', 'libgbm.so.1', 'libav.so'), 'app/libav.so': elf() }],
  [
    'darwin',
    {
      'app/MacOS/game': machO('/usr/lib/libSystem.B.dylib', '@rpath/A B.framework/A B'),
      'app/Frameworks/A B.framework/Versions/A/A B': machO(),
    },
  ],
])('on %s, what is shipped, declared or part of the system passes', async (system, files) => {
  expect(await pack(system, files)).toBe('packed');
});

it('fails, and does not pass, a package in which it can read no imports', async () => {
  await expect(pack('linux', { 'app/game': elf() })).rejects.toThrow(/no native imports/);
});
