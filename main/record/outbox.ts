import { isOnRecord } from '../../shared/career/challenges';
import { sum } from '../../shared/maths/sum';
import { moneyHeld } from '../engine/funds';
import { stamped, type Entry, type NewEntry } from '../storage/entry';
import type { SavedGame } from '../storage/format';
import type { Vault } from '../storage/vault';
import type { Batch } from './joining';

/** About 3,500 rounds at one seat. It leaves room in the saved game for everything else. */
const MAX_WAITING_BYTES = 3.5 * 1024 * 1024;

export type GameVault = Pick<Vault, 'opened' | 'unsaved' | 'save' | 'flush'>;

const bytesOf = (entries: readonly Entry[]): number =>
  sum(entries.map((entry) => Buffer.byteLength(JSON.stringify(entry))));

const roundsIn = (entries: readonly NewEntry[]): number =>
  entries.filter(({ type }) => type === 'round').length;

/**
 * The entries that are not yet known to be in the record. Each is saved in the same write as the money that
 * it moved, so a kill at any moment neither loses nor doubles it.
 */
export class Outbox {
  /** Played while the saved game must be left alone. They never reach the record. */
  unrecordedRounds = 0;
  private game: SavedGame;
  private waiting: Entry[];
  private bytes: number;
  private savedLonger = false;

  /** `now` gives the local time, with its offset. */
  constructor(
    private readonly vault: GameVault,
    private readonly now: () => string,
  ) {
    this.game = vault.opened.game;
    this.waiting = this.game.outbox ?? [];
    this.bytes = bytesOf(this.waiting);
  }

  get unsaved(): boolean {
    return this.vault.unsaved;
  }

  get entries(): readonly Entry[] {
    return this.waiting;
  }

  get roundsNotRecorded(): number {
    return roundsIn(this.waiting) + this.unrecordedRounds;
  }

  /** How many rounds are waiting, if there is no room for another. */
  get backlog(): number | null {
    return this.bytes < MAX_WAITING_BYTES ? null : roundsIn(this.waiting);
  }

  save(game: SavedGame, entries: readonly NewEntry[]): void {
    if (this.vault.opened.origin === 'locked') {
      this.unrecordedRounds += roundsIn(entries);
      return;
    }
    const added = entries.map((each) => stamped(each, this.now()));
    this.game = game;
    this.waiting = [...this.waiting, ...added];
    this.bytes += bytesOf(added);
    this.savedLonger = false;
    this.vault.save({ ...game, outbox: this.waiting });
  }

  /** The money that is held can be checked only against the whole outbox. */
  batch(most: number): Batch {
    if (this.waiting.length > most)
      return { entries: this.waiting.slice(0, most), held: {}, time: this.now() };
    const held = Object.entries(this.game.tables)
      .filter(([id]) => isOnRecord(id))
      .map(([id, state]) => [id, moneyHeld(state)] as const);
    return { entries: this.waiting, held: Object.fromEntries(held), time: this.now() };
  }

  /** The record has the batch. The shorter outbox goes out with the next save, which spares a write. */
  acknowledge({ entries }: Batch): void {
    this.waiting = this.waiting.slice(entries.length);
    this.bytes = bytesOf(this.waiting);
    this.savedLonger ||= entries.length > 0;
  }

  /** Leaves no delivered entry in the saved game or its backup. */
  flush(): void {
    if (this.savedLonger) this.save(this.game, []);
    this.vault.flush();
  }
}
