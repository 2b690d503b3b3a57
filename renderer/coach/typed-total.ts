import { commandFor } from '../input/bindings';
import type { Input, InputClaim } from '../session/devices';
import { Session } from '../session/session';
import { LEAST_TOTAL, MOST_TOTAL } from './chart-rows';

/** How long a 1 or a 2 waits for the digit that would make a total of it. */
const PATIENCE_MS = 1500;

/** Digits that are typed in the chart. Those that make a total ask for its row, and the others are the table's keys, as ever. */
export class TypedTotal implements InputClaim {
  private first: { key: string; timer: number } | null = null;

  constructor(
    private readonly session: Session,
    private readonly isWanted: () => boolean,
    private readonly tell: (total: number) => void,
  ) {}

  claims(input: Input): boolean {
    return 'key' in input && /^\d$/.test(input.key) && this.isWanted();
  }

  take(input: Input): unknown {
    const key = 'key' in input ? input.key : '';
    const total = Number(`${this.first?.key ?? ''}${key}`);
    if (total >= LEAST_TOTAL && total <= MOST_TOTAL) {
      this.forget();
      return this.tell(total);
    }
    this.giveUp();
    if (key !== '1' && key !== '2') return this.pass(key);
    this.first = { key, timer: window.setTimeout(() => this.giveUp(), PATIENCE_MS) };
    return undefined;
  }

  /** No total is coming, so the digit that waited goes to the table, ahead of whatever comes next. */
  giveUp(): void {
    const key = this.first?.key;
    this.forget();
    if (key) this.pass(key);
  }

  private forget(): void {
    clearTimeout(this.first?.timer);
    this.first = null;
  }

  private pass(key: string): void {
    const { session } = this;
    session.inTurn(() => {
      const id = commandFor({ key }, session.store.game);
      return id && session.commands.press(id);
    });
  }
}
