import { app, type BrowserWindow } from 'electron';

export const screenReaderIsListening = (): boolean => app.getAccessibilitySupportFeatures().length > 0;

/** Linux has no event for a screen reader that starts after the game, so each key is a time to look. */
export function watchForScreenReader({ webContents }: BrowserWindow, tell: () => void): void {
  const look = (): void => {
    if (!screenReaderIsListening()) return;
    webContents.off('before-input-event', look);
    tell();
  };
  webContents.on('before-input-event', look);
}
