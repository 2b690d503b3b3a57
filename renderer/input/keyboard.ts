import type { CommandId } from '../../shared/commands';
import { EDITS } from '../../shared/ipc/shell';
import { perform, performWithBlink } from '../app/actions';
import { IS_MAC } from '../app/platform';
import { game, lastInput, settings } from '../app/state';
import { inTurn, isSubmitting } from '../app/turns';
import { hush } from '../audio/voice';
import { isTextField } from '../mac/focus';
import { activeWindow, findWindow } from '../mac/window-stack';
import { finishMotion } from '../table/motion';
import { NoticeWindow } from '../windows/notice';
import { commandFor, commandForShortcut, usesOf } from './bindings';
import { keyOf } from './key-names';

const isEditing = (id: CommandId): boolean => (EDITS as readonly string[]).includes(id);

function onTableKey(key: string, typed: string): unknown {
  // An earlier key in the queue opened a window, so this one was meant for it.
  if (activeWindow.value) return activeWindow.value.typeAhead(typed);
  if (key === 'Escape') return findWindow(NoticeWindow)?.close();
  const id = commandFor({ key }, game());
  return id && performWithBlink(id);
}

function onKey(event: KeyboardEvent): void {
  const key =
    event.ctrlKey && event.metaKey && IS_MAC && event.code === 'KeyF' ? 'F11' : keyOf(event, IS_MAC);
  if (key === null || event.defaultPrevented) return;
  const shortcut = commandForShortcut(key);
  if (shortcut) {
    if (isEditing(shortcut)) return;
    event.preventDefault();
    if (!event.repeat) inTurn(() => perform(shortcut));
    return;
  }
  const target = event.target as HTMLElement;
  if (target !== document.body && !target.closest('vb-table')) {
    // In the dark, the player may not know that another window has the focus.
    const liftsCurtain = settings().curtain && commandFor({ key }, game()) === 'curtain';
    if (liftsCurtain && !isTextField(target) && !event.repeat) inTurn(() => perform('curtain'));
    return;
  }
  const pressesButton = target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
  const ours = !pressesButton && usesOf({ key }).length > 0;
  if (ours || (pressesButton && event.repeat)) event.preventDefault();
  // Any other character may be typed ahead for a window that is about to open.
  if (!event.repeat && (ours || key === 'Escape' || (key.length === 1 && !pressesButton)))
    inTurn(() => onTableKey(key, event.key));
}

/** Before any window sees the key. */
function onAnyKey(event: KeyboardEvent): void {
  if (event.repeat || event.key === 'Shift') return;
  lastInput.value = 'keys';
  hush();
  finishMotion();
  const key = keyOf(event, IS_MAC);
  if (!isSubmitting() || key === null || commandForShortcut(key)) return;
  event.preventDefault();
  inTurn(() => onTableKey(key, event.key));
}

export function listenForKeys(): void {
  document.addEventListener('keydown', onAnyKey, { capture: true });
  document.addEventListener('keydown', onKey);
}
