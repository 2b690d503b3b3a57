import type { ReadonlySignal } from '@lit-labs/preact-signals';
import type { Venue } from '../../shared/career/venues';
import type { Words } from '../../shared/catalogue/words';
import type { Gesture } from '../../shared/controls/gestures';
import type { Chip } from '../../shared/game/money';

/**
 * A key, as the command table names it, or a gesture. An `unfinished` tap may yet become a double or triple one,
 * and `presses` marks the second tap of a one-finger double tap.
 */
export type Input = { key: string } | { gesture: Gesture; unfinished?: boolean; presses?: boolean };

/** Prompts name the one that the player used last. The catalogue chooses by it, so a new one does not compile without its words. */
export type InputStyle = 'keys' | 'gestures';

/** Another use for keys and gestures, which comes before their usual one. */
export interface InputClaim {
  claims: (input: Input) => boolean;
  /** Called in the input's turn. */
  take: (input: Input) => unknown;
}

export interface Delivery {
  /** Speech alone, for words that are already on screen. Otherwise they go to the status line and Messages too. */
  aloudOnly?: boolean;
  /** To Messages but not the status line, for words that the felt shows. */
  onFelt?: boolean;
  /** What the status line shows in place of the whole text. */
  shown?: Words;
  /** Use the own voice, whichever speaker the player has chosen. */
  ownVoice?: boolean;
  /** Parts of the text that must not be missed. Each is told, by the next input, if there was time to hear it. */
  vital?: { words: Words; heard: () => void }[];
}

/** The one way to be heard. */
export interface Speech {
  readonly statusLine: ReadonlySignal<Words>;
  /** The answer to an input. It is said at once, and cuts off whatever came before. */
  say(text: Words, delivery?: Delivery): void;
  /** News that follows the answer, and the reading of any control that the input moved to or changed. */
  follow(text: Words, delivery?: Delivery): void;
  /** Word of a fault. It comes last, so that nothing from the same input cuts it off. */
  notify(text: Words): void;
  reread(which: 'last' | 'older' | 'newer'): void;
  hush(): void;
}

/** The voices that this computer has for the game. */
export interface Voices {
  readonly names: () => string[];
  /** What to tell a player who has none. */
  readonly howToGetOne: string;
  /** What to tell one who has none for the language, or else null. */
  readonly whyForeign: string | null;
}

export type Sound =
  | `chip${Chip}`
  | 'chipsBack'
  | 'card'
  | 'flip'
  | 'sweep'
  | 'turn'
  | 'peek'
  | 'broke'
  | 'question'
  | 'shuffle'
  | 'win'
  | 'bigWin'
  | 'blackjack'
  | 'charlie'
  | 'push'
  | 'lose'
  | 'bust'
  | 'gift'
  | 'refusal';

export interface Sounds {
  /** Sounds asked for together are spaced out. `pan` runs from -1 at the left ear to 1 at the right. */
  play(sound: Sound, pan?: number, how?: { isVital: boolean }): void;
  /** Drops those that have not begun, unless they are vital. */
  cancel(): void;
}

/** What is heard in a casino besides the game. */
export interface Ambience {
  /** Null is silence. */
  enter(venue: Venue | null): void;
  playTune(): void;
}
