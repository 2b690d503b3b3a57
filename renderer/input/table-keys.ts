import { commandName } from '../../shared/catalogue/commands';
import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { COMMANDS } from '../../shared/controls/commands';
import { canBeChosen } from '../../shared/controls/keys';
import type { Session } from '../session/session';
import type { Intent } from '../system7/intents';
import type { MacWindow } from '../system7/window';
import { spokenKeyName } from '../terms/keys';
import { commandFor } from './bindings';

/** For a key that has its turn. `typed` is what it would put in a field, and `intent` what it would ask of a window. */
export function onTableKey(session: Session, key: string, typed: string, intent?: Intent): unknown {
  const claim = session.commands.claimOn({ key });
  if (claim) return claim.take({ key });
  // An earlier key in the queue opened a window, so this one was meant for it.
  const window = session.mac.windows.active.value;
  if (window) return window.typeAhead(typed, intent);
  const id = commandFor({ key }, session.store.game);
  if (id) return session.commands.press(id);
  // A key that has hurried the dealer has had its answer.
  const isUnanswered = canBeChosen(key) && session.hurried === null;
  return (
    isUnanswered &&
    session.speech.say(paragraph(t('input-unused-key', { key: spokenKeyName(key) }), session.recap), {
      aloudOnly: true,
    })
  );
}

/** The same, for one of the table's keys that was pressed with `window` in front. It works, or says why not. */
export function onKeyPastWindow(
  session: Session,
  window: MacWindow | null,
  key: string,
  typed: string,
): unknown {
  const { commands, mac, store } = session;
  if (!window || window !== mac.windows.active.value) return onTableKey(session, key, typed);
  const id = commandFor({ key }, store.game);
  if (!id) return session.speech.say(t('input-unused-key', { key: spokenKeyName(key) }), { aloudOnly: true });
  // Under a dialog, the command gives its own reason.
  if (window.isForPlay || COMMANDS[id].overDialog || mac.windows.frontModal.value) return commands.press(id);
  return session.refuse(
    t('command-needs-table', { command: commandName(id, store.game), window: window.heading }),
  );
}
