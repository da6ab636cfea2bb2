/** On every Windows 10 and 11. The Visual C++ runtime is not, nor is Media Foundation. */
const WINDOWS_DLLS = `
  advapi32 bcrypt bcryptprimitives cfgmgr32 comctl32 comdlg32 crypt32 d3d9 d3d11 d3d12 dbghelp dcomp
  dhcpcsvc dwmapi dwrite dxgi gdi32 hid imm32 iphlpapi kernel32 msimg32 msvcrt ncrypt netapi32 ntdll
  ole32 oleacc oleaut32 pdh powrprof propsys psapi rpcrt4 secur32 setupapi shell32 shlwapi
  uiautomationcore urlmon user32 userenv usp10 uxtheme version winhttp wininet winmm wintrust ws2_32
  wtsapi32`
  .trim()
  .split(/\s+/);

/** @type {Record<string, RegExp>} */
const SYSTEM_LIBRARIES = {
  win32: new RegExp(`^((api-ms-win-.+|${WINDOWS_DLLS.join('|')})\\.dll|winspool\\.drv)$`, 'i'),
  darwin: /^\/(usr\/lib|System\/Library)\//,
  linux: /^(ld-linux-[\w-]+|lib(c|dl|gcc_s|m|pthread|rt))\.so\.\d$/,
};

/**
 * @param {string} library
 * @param {string} system
 */
export function isPartOfSystem(library, system) {
  return SYSTEM_LIBRARIES[system].test(library);
}

/**
 * The entry of `deb.depends` that brings each library. Ubuntu 24.04 and Debian 13 renamed some to
 * end in t64. That name comes first, because there a stub that breaks Electron also answers to
 * libasound2.
 * @type {Record<string, string>}
 */
export const DEBIAN_PACKAGES = {
  'libasound.so.2': 'libasound2t64 | libasound2',
  'libatk-1.0.so.0': 'libatk1.0-0t64 | libatk1.0-0',
  'libatk-bridge-2.0.so.0': 'libatk-bridge2.0-0t64 | libatk-bridge2.0-0',
  'libatspi.so.0': 'libatspi2.0-0t64 | libatspi2.0-0',
  'libcairo.so.2': 'libcairo2',
  'libcups.so.2': 'libcups2t64 | libcups2',
  'libdbus-1.so.3': 'libdbus-1-3',
  'libdrm.so.2': 'libdrm2',
  'libexpat.so.1': 'libexpat1',
  'libgbm.so.1': 'libgbm1',
  'libgio-2.0.so.0': 'libglib2.0-0t64 | libglib2.0-0',
  'libglib-2.0.so.0': 'libglib2.0-0t64 | libglib2.0-0',
  'libgobject-2.0.so.0': 'libglib2.0-0t64 | libglib2.0-0',
  'libgtk-3.so.0': 'libgtk-3-0t64 | libgtk-3-0',
  'libnspr4.so': 'libnspr4',
  'libnss3.so': 'libnss3',
  'libnssutil3.so': 'libnss3',
  'libpango-1.0.so.0': 'libpango-1.0-0',
  'libsmime3.so': 'libnss3',
  'libudev.so.1': 'libudev1',
  'libX11.so.6': 'libx11-6',
  'libxcb.so.1': 'libxcb1',
  'libXcomposite.so.1': 'libxcomposite1',
  'libXdamage.so.1': 'libxdamage1',
  'libXext.so.6': 'libxext6',
  'libXfixes.so.3': 'libxfixes3',
  'libxkbcommon.so.0': 'libxkbcommon0',
  'libXrandr.so.2': 'libxrandr2',
};
