import { screen, type BrowserWindow } from 'electron';
import type { Resized } from '../../shared/ipc/shell';
import { failure, success, type Result } from '../../shared/result';
import { pixelScale } from '../../shared/screen';
import { boxAtScale, largestScale, smallestSize } from './placement';

/** The Mac screen always fills the window, so zooming means resizing the window by one whole scale. */
export function zoom(window: BrowserWindow, by: 1 | -1): Result<Resized> {
  if (window.isFullScreen()) return failure({ code: 'zoomInFullScreen' });
  const monitor = screen.getDisplayMatching(window.getBounds());
  const scale = pixelScale(window.getContentBounds(), monitor.scaleFactor) + by;
  if (by > 0 && scale > largestScale(monitor)) return failure({ code: 'largestSize' });
  if (scale < pixelScale(smallestSize(monitor), monitor.scaleFactor))
    return failure({ code: 'smallestSize' });
  window.unmaximize();
  window.setContentBounds(boxAtScale(monitor, scale));
  return success(by > 0 ? 'zoomedIn' : 'zoomedOut');
}

export function toggleFullScreen(window: BrowserWindow): Result<Resized> {
  const full = !window.isFullScreen();
  window.setFullScreen(full);
  return success(full ? 'fullScreenOn' : 'fullScreenOff');
}

export function toggleMaximised(window: BrowserWindow): Result<Resized> {
  const grow = !window.isMaximized();
  if (grow) window.maximize();
  else window.unmaximize();
  return success(grow ? 'enlarged' : 'restored');
}
