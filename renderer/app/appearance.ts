import { effect, signal, type ReadonlySignal } from '@lit-labs/preact-signals';
import { pixelScale } from '../../shared/screen';
import { enlarged, screenSize, tempo } from '../mac/screen';
import { settings } from './state';

const TEMPOS = { none: 0, fast: 0.5, normal: 1, slow: 2 };

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.onchange = () => (matches.value = media.matches);
  return matches;
}

const reducedMotion = mediaSignal('(prefers-reduced-motion: reduce)');
export const forcedColours = mediaSignal('(forced-colors: active)');

/** Zooms the body so that one CSS pixel is one Mac pixel, and that a whole number of device pixels. */
function fitScreen(): void {
  const zoom = pixelScale({ width: innerWidth, height: innerHeight }, devicePixelRatio) / devicePixelRatio;
  const [width, height] = [Math.round(innerWidth / zoom), Math.round(innerHeight / zoom)];
  document.body.style.cssText = `zoom:${zoom};width:${width}px;height:${height}px;--screen-width:${width}px;--screen-height:${height}px`;
  screenSize.value = { width, height };
}

/** Moving to a display of another scale need not change the window's size. */
function followDisplayScale(): void {
  fitScreen();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followDisplayScale, {
    once: true,
  });
}

export function followAppearance(): void {
  followDisplayScale();
  addEventListener('resize', fitScreen);
  effect(() => {
    const { blackAndWhite, largePrint, animation } = settings();
    const { classList } = document.documentElement;
    classList.toggle('mono', blackAndWhite || forcedColours.value);
    classList.toggle('large', largePrint);
    enlarged.value = largePrint;
    tempo.value = reducedMotion.value ? 0 : TEMPOS[animation];
  });
}
