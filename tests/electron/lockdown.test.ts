import { afterEach, expect, it, vi } from 'vitest';

const electron = {
  app: { commandLine: { hasSwitch: vi.fn() } },
  dialog: { showMessageBox: vi.fn() },
  Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
};
vi.doMock('electron', () => electron);
const { replaceDefaultMenu, warnIfUnsandboxed } = await import('../../electron/lockdown');
vi.doUnmock('electron');

afterEach(() => {
  vi.restoreAllMocks().resetAllMocks().unstubAllEnvs();
});

function menuOn(system) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(system);
  replaceDefaultMenu();
  return electron.Menu.setApplicationMenu.mock.lastCall[0];
}

it('gives macOS the menus that hold Cmd+W and Cmd+M, and none that reloads', () => {
  const roles = menuOn('darwin').map(({ role }) => role);
  expect(roles).toEqual(['appMenu', 'fileMenu', 'editMenu', 'windowMenu']);
  expect(menuOn('win32')).toBeNull();
});

it.each([
  { isSandboxed: true, appImage: '/games/SoulShift.AppImage', lines: 0, dialogs: 0 },
  { isSandboxed: false, appImage: '', lines: 1, dialogs: 0 },
  { isSandboxed: false, appImage: '/games/SoulShift.AppImage', lines: 1, dialogs: 1 },
])('never goes without the sandbox silently: %o', ({ isSandboxed, appImage, lines, dialogs }) => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  electron.app.commandLine.hasSwitch.mockReturnValue(!isSandboxed);
  vi.stubEnv('APPIMAGE', appImage);
  warnIfUnsandboxed({});
  expect(warn).toHaveBeenCalledTimes(lines);
  expect(electron.dialog.showMessageBox).toHaveBeenCalledTimes(dialogs);
});
