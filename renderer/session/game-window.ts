import type { CommandId } from '../../shared/commands';
import { MacWindow } from '../mac/window';
import type { Input } from './devices';
import type { Session } from './session';

/** A window's own use for the table's keys and gestures. What it does not claim becomes an intent. */
export interface InputClaim {
  claims: (input: Input) => boolean;
  /** Called in the input's turn. */
  take: (input: Input) => unknown;
}

/** A window of the game. */
export abstract class GameWindow extends MacWindow {
  readonly ownInput?: InputClaim;
  /** The table's commands whose keys and gestures work here too. */
  readonly tableCommands: readonly CommandId[] = [];

  constructor(protected readonly session: Session) {
    super(session.mac);
  }

  /** What the window is about, if that can change behind it. It closes when it does. */
  protected subject?(): unknown;

  override attach(): void {
    super.attach();
    if (this.subject) this.session.closeWhenChanged(this, () => this.subject?.());
  }
}

export function frontGameWindow({ mac }: Session): GameWindow | undefined {
  const window = mac.windows.active.value;
  return window instanceof GameWindow && !mac.menuBar.hasFocus ? window : undefined;
}
