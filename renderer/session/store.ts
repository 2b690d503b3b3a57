import { batch, signal } from '@lit-labs/preact-signals';
import { useKeys } from '../../shared/controls/keys';
import { GAME_LOCALE } from '../../shared/controls/typed-numbers';
import type { Settings } from '../../shared/game/settings';
import { mouseMakesGestures, type Snapshot, type Update } from '../../shared/game/snapshot';
import type { Habit } from '../../shared/maths/habits';
import type { InputStyle } from './devices';
import { slice } from './slice';

/** What is true now. It may be ahead of the cards, so what is drawn reads the stage instead. */
export class Store {
  readonly settings: () => Settings = slice(() => this.game.settings);
  /** No saved game was found at this launch. */
  firstLaunch = false;
  /** One has been detected, which is no sure sign either way. */
  hasScreenReader = false;
  /** The player's own, in which typed amounts are read. */
  locale = GAME_LOCALE;

  /** Counts the times that the player has sat down at a table, or at a new game. */
  readonly sitting = signal(0);
  /** Prompts name keys or gestures, whichever the player used last. */
  readonly lastInput = signal<InputStyle>('keys');
  /** False while the game is minimised, in the background or behind a locked screen. */
  readonly attentive = signal(true);
  /** The local date, once main has said that it may have changed. */
  readonly today = signal('');
  /** Counts the changes to the record that the stage has caught up with. */
  readonly recordChanges = signal(0);
  /** How much of an old history has been imported, from 0 to 1, while that goes on. */
  readonly importing = signal<number | null>(null);

  /** What the Lab leaves for the next drill that is opened, dearest first. */
  readonly habitsToDrill: Habit[] = [];

  private readonly latest = signal<Snapshot | null>(null);

  /** The game as main last described it. */
  get game(): Snapshot {
    if (!this.latest.value) throw new Error('The game has not started.');
    return this.latest.value;
  }

  /** Whether this finger, pen or mouse plays by gesture on the felt. */
  makesGestures({ pointerType }: PointerEvent): boolean {
    return pointerType === 'mouse' ? mouseMakesGestures(this.game) : this.game.gesturePlay;
  }

  take({ snapshot, arrived }: Update): void {
    batch(() => {
      this.latest.value = snapshot;
      useKeys(this.settings().keys);
      if (arrived) this.sitting.value++;
    });
  }
}
