import { t } from '../../shared/catalogue/t';
import { fingersOf, type Gesture } from '../../shared/controls/gestures';
import { SIGN_NAMES } from '../../shared/controls/keys';
import { shortcutOn, type Platform } from '../../shared/controls/platform';

const eachKey = (keys: string, name: (key: string) => string): string =>
  keys
    .split(/\+(?=.)/)
    .map((key) => name(key === ' ' ? 'Space' : key))
    .join('+');

/** One key or several, as they are written in menus and Help. */
export const keyName = (keys: string): string => eachKey(keys, (key) => t('input-key', { key }));

export const spokenKeyName = (keys: string): string =>
  eachKey(keys, (key) => t('input-spoken-key', { key: SIGN_NAMES[key] ?? key }));

/** A Mac's function keys work its brightness and sound unless Fn is held. */
export const shortcutName = (platform: Platform, shortcut: string): string =>
  keyName(shortcutOn(platform, shortcut).replace(/^F\d+$/, platform === 'mac' ? 'Fn+$&' : '$&'));

type Motion = Gesture extends `${infer Each}:${number}` ? Each : never;

export function gestureName(gesture: Gesture): string {
  const [motion, fingers] = [gesture.slice(0, -':1'.length) as Motion, fingersOf(gesture)];
  return motion === 'hold' ? t('input-hold', { fingers }) : t('input-gesture', { motion, fingers });
}
