import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Size } from '../../shared/screen';
import { newFolder } from '../support/launch';

/** Writes the least that an Electron app can be, one window with one button, and gives its folder. */
export function bareApp({ width, height }: Size): string {
  const folder = newFolder();
  const files = {
    'package.json': '{"name":"bare","main":"main.js"}',
    'index.html': '<!doctype html><title>Bare</title><button autofocus>Deal</button>',
    'main.js': `const { app, BrowserWindow } = require('electron');
      app.whenReady().then(() => new BrowserWindow({ width: ${width}, height: ${height}, useContentSize: true }).loadFile('index.html'));`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
