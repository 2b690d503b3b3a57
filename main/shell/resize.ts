import { screen, type BrowserWindow } from 'electron';
import { failure, success, type Result } from '../../shared/result';
import { pixelScale } from '../../shared/screen';
import { boxAtScale, largestScale, smallestSize } from './placement';

/** The Mac screen always fills the window, so zooming means resizing the window by one whole scale. */
export function zoom(window: BrowserWindow, by: 1 | -1): Result<string> {
  if (window.isFullScreen()) return failure('Leave full screen to zoom.');
  const monitor = screen.getDisplayMatching(window.getBounds());
  const scale = pixelScale(window.getContentBounds(), monitor.scaleFactor) + by;
  if (by > 0 && scale > largestScale(monitor))
    return failure('This display has no room for a larger size. Try Large Print.');
  if (scale < pixelScale(smallestSize(monitor), monitor.scaleFactor))
    return failure('This is the smallest size.');
  window.unmaximize();
  window.setContentBounds(boxAtScale(monitor, scale));
  return success(by > 0 ? 'Zoomed in.' : 'Zoomed out.');
}

export function toggleFullScreen(window: BrowserWindow): Result<string> {
  const full = !window.isFullScreen();
  window.setFullScreen(full);
  return success(`Full screen ${full ? 'on' : 'off'}.`);
}

export function toggleMaximised(window: BrowserWindow): Result<string> {
  const grow = !window.isMaximized();
  if (grow) window.maximize();
  else window.unmaximize();
  return success(grow ? 'Window enlarged.' : 'Window restored.');
}
