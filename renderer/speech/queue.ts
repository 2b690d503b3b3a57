import { signal } from '@lit-labs/preact-signals';
import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { spoken, type Words } from '../../shared/catalogue/words';
import type { Delivery, Speech } from '../session/devices';
import { Listening } from './listening';

export interface Speakers {
  ownVoice: {
    speak: (text: string, onFailure: () => void, onEnd: () => void) => void;
    hush: () => void;
    readonly whySilent: string;
  };
  screenReader: { tell: (text: string, interrupt: boolean) => void };
}

export interface SpeechParts extends Speakers {
  log: { add: (text: Words) => void; all: readonly Words[] };
  /** For a player who has no screen reader to be told by. */
  soundAlarm: () => void;
  wantsOwnVoice: () => boolean;
  /** In per cent. */
  ownRate: () => number;
  /** Hears of all that is said, so that music can give way. */
  makeRoomFor?: (
    text: string,
    interrupts: boolean,
  ) => void; /** Resolves once every input has had its turn and the page has been redrawn. */
  atRest: () => Promise<void>;
}

/** What waits for the page to come to rest is said in this order. */
const PRIORITIES = ['control', 'news', 'notice'] as const;

interface Waiting extends Delivery {
  priority: (typeof PRIORITIES)[number];
  /** Worded only when its time comes, so that a control is read as it then stands. */
  words: () => Words[];
}

/** Every word that the game says goes through here, to exactly one speaker. */
export class SpeechQueue implements Speech {
  readonly statusLine = signal<Words>('');
  private waiting: Waiting[] = [];
  /** How far back from the newest message the player has stepped. */
  private stepsBack = 0;
  private toldOfNoVoice = false;
  /** Of the latest answer. */
  private listening = new Listening();

  constructor(private readonly around: SpeechParts) {}

  say(text: Words, delivery: Delivery = {}): void {
    this.hush();
    const { wantsOwnVoice, ownRate } = this.around;
    this.listening = new Listening(spoken(text), wantsOwnVoice() ? ownRate() : null, delivery.vital);
    this.deliver(text, delivery, true);
  }

  follow(text: Words, delivery?: Delivery): void {
    this.wait({ ...delivery, priority: 'news', words: () => [text] });
  }

  notify(text: Words): void {
    this.wait({ priority: 'notice', words: () => [text] });
  }

  /** What a screen reader would say by itself of the focus, so it is for the own voice alone. */
  readControl(words: () => Words[]): void {
    this.wait({ priority: 'control', words, aloudOnly: true, ownVoice: true });
  }

  reread(which: 'last' | 'older' | 'newer'): void {
    const messages = this.around.log.all;
    const wanted = { last: 0, older: this.stepsBack + 1, newer: this.stepsBack - 1 }[which];
    this.stepsBack = Math.max(0, Math.min(wanted, messages.length - 1));
    const edge = wanted !== this.stepsBack && t('speech-no-more', { isOlder: which === 'older' });
    this.statusLine.value = paragraph(edge, messages.at(-1 - this.stepsBack));
    this.say(this.statusLine.value, { aloudOnly: true });
  }

  hush(): void {
    this.listening.end();
    this.around.ownVoice.hush();
  }

  private wait(message: Waiting): void {
    if (this.waiting.push(message) === 1) void this.around.atRest().then(() => this.flush());
  }

  private flush(): void {
    const rank = ({ priority }: Waiting): number => PRIORITIES.indexOf(priority);
    for (const message of this.waiting.splice(0).sort((a, b) => rank(a) - rank(b)))
      for (const text of message.words()) this.deliver(text, message, false);
  }

  private deliver(
    text: Words,
    { aloudOnly, onFelt, ownVoice, shown = text }: Delivery,
    interrupts: boolean,
  ): void {
    const { around } = this;
    if (onFelt) around.log.add(text);
    else if (!aloudOnly) this.write(text, interrupts, shown);
    around.makeRoomFor?.(spoken(text), interrupts);
    if (!ownVoice && !around.wantsOwnVoice()) {
      // Should the player try the own voice again, they are told again if it is missing.
      this.toldOfNoVoice = false;
      return around.screenReader.tell(spoken(text), interrupts);
    }
    // Words that only the own voice needs are dropped if it fails. A screen reader has its own.
    const { listening } = this;
    around.ownVoice.speak(
      spoken(text),
      () => (aloudOnly && ownVoice) || this.fallBack(spoken(text)),
      () => interrupts && listening.end(true),
    );
  }

  /** To Messages and the status line, without saying it. */
  write(text: Words, replaces: boolean, shown = text): void {
    this.around.log.add(text);
    this.statusLine.value = replaces ? shown : paragraph(this.statusLine.value, shown);
    this.stepsBack = 0;
  }

  /** The screen reader gets the words that the own voice could not say, so a wrong setting never means silence. */
  private fallBack(text: string): void {
    const { screenReader, ownVoice } = this.around;
    screenReader.tell(text, false);
    // The welcome tries the voice unasked, and whoever has not asked for it need not hear how to get one.
    if (this.toldOfNoVoice || !this.around.wantsOwnVoice()) return;
    this.toldOfNoVoice = true;
    this.around.soundAlarm();
    this.write(ownVoice.whySilent, false);
    screenReader.tell(ownVoice.whySilent, false);
  }
}
