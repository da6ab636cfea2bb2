import { app, type BrowserWindow, dialog, Menu, type WebContents } from 'electron';

/** On macOS a shortcut works only if a menu has it. Close is under File, and Minimise under Window. */
const MAC_MENUS = ['appMenu', 'fileMenu', 'editMenu', 'windowMenu'] as const;

/** The default menu would give Ctrl+R and Ctrl+W their meaning. */
export function replaceDefaultMenu(): void {
  const isMac = process.platform === 'darwin';
  Menu.setApplicationMenu(
    isMac ? Menu.buildFromTemplate(MAC_MENUS.map((role) => ({ role }))) : null,
  );
}

/** Left alone, Electron shows the first in the system's store to any server that asks. */
export function withholdClientCertificates(): void {
  app.on('select-client-certificate', (event, _contents, _url, _certificates, answer) => {
    event.preventDefault();
    answer();
  });
}

/** An AppImage's launcher turns the sandbox off, unasked, where it could not start with it on. */
export function warnIfUnsandboxed(window: BrowserWindow): void {
  if (!app.commandLine.hasSwitch('no-sandbox')) return;
  const message = 'SoulShift is running without its sandbox.';
  console.warn(message);
  if (!process.env.APPIMAGE) return;
  const detail =
    'On some systems, such as Ubuntu 24.04, an AppImage cannot have one. ' +
    'You can play, but import only files that you trust. ' +
    'The deb package keeps the sandbox, and uses the same save.';
  dialog.showMessageBox(window, { type: 'warning', title: 'SoulShift', message, detail });
}

/** The page stays where it is, opens nothing and is granted nothing. It may reload itself. */
export function lockDown(contents: WebContents): void {
  contents.on('will-navigate', (event) => {
    if (event.url !== contents.getURL()) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  // The page may copy a seed to the clipboard, which it can never read.
  const isAllowed = (permission: string) => permission === 'clipboard-sanitized-write';
  contents.session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(isAllowed(permission)),
  );
  contents.session.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  // The spell checker would download dictionaries.
  contents.session.setSpellCheckerEnabled(false);
}
