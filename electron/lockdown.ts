import { Menu, type WebContents } from 'electron';

/** The default menu would give Ctrl+R and Ctrl+W their meaning. macOS needs one to quit and paste. */
export function replaceDefaultMenu(): void {
  const isMac = process.platform === 'darwin';
  Menu.setApplicationMenu(
    isMac ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }]) : null,
  );
}

/** The page stays where it is, opens nothing and is granted nothing. It may reload itself. */
export function lockDown(contents: WebContents): void {
  contents.on('will-navigate', (event) => {
    if (event.url !== contents.getURL()) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  contents.session.setPermissionCheckHandler(() => false);
  // The spell checker would download dictionaries.
  contents.session.setSpellCheckerEnabled(false);
}
