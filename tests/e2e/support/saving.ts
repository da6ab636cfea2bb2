import { button } from './fixtures';

/** From the title. */
export async function openSavePage(page) {
  await button(page, /to begin/).click();
  await button(page, /^Settings/).click();
  await page.getByRole('tab', { name: 'Save' }).click();
}

/** The system's file dialogs choose `path`. */
export function useFile(app, path) {
  return app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, path);
}

/** As the window's own button does. */
export function closeWindow(app) {
  return app.evaluate(({ BrowserWindow }) => {
    setImmediate(() => BrowserWindow.getAllWindows()[0].close());
  });
}
