import { app } from 'electron';

/** Chromium's last act is to wait for speech-dispatcher, for ever if that is stuck. By then all is saved. */
export function exitWithoutWaiting(): void {
  app.on('quit', (_, code) => {
    app.releaseSingleInstanceLock();
    // Electron has turned process.exit into app.exit, which would wait too.
    (process as NodeJS.Process & { reallyExit: (code: number) => never }).reallyExit(code);
  });
}
