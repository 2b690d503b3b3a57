import { whyDimmed } from '../../shared/availability';
import type { EDITS } from '../../shared/ipc/shell';
import { isTextField } from '../mac/focus';
import type { Handler } from '../session/feature';
import type { Session } from '../session/session';

type Edit = (typeof EDITS)[number];

/** The Edit menu. Outside a field, Undo takes back a chip. */
export function editCommands(session: Session): {
  handlers: Record<Edit, Handler>;
  dimmers: Record<Edit, () => string | null>;
} {
  const { ask, mac, commands, stage } = session;
  const typing = (): boolean => isTextField(mac.focused.value);
  const needsField = (): string | null => (typing() ? null : 'This is for a field that you can type in.');
  const needsText = (): string | null =>
    typing() || mac.focused.value?.closest('.prose') ? null : 'There is no text here.';
  const edit = (name: Edit) => () => ask.edit(name);
  return {
    handlers: {
      undo: () => (typing() ? ask.edit('undo') : commands.press('undoChip')),
      cut: edit('cut'),
      copy: edit('copy'),
      paste: edit('paste'),
      selectAll: edit('selectAll'),
    },
    dimmers: {
      undo: () =>
        typing()
          ? null
          : (commands.whyBlocked({ command: 'undoChip' }) ?? whyDimmed('undoChip', stage.still)),
      cut: needsField,
      paste: needsField,
      copy: needsText,
      selectAll: needsText,
    },
  };
}
