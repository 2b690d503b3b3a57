import { effect, untracked } from '@lit-labs/preact-signals';
import { t } from '../../shared/catalogue/t';
import { Session } from '../session/session';
import { slice } from '../session/slice';

/** On the Tour, a bet or a play that has had the coach's help earns nothing. The player hears so before any is given. */
export class HelpNotice {
  private isTold = false;

  constructor(private readonly session: Session) {}

  private get applies(): boolean {
    const { challenge } = this.session.store.game;
    return challenge?.kind === 'visit' && !challenge.end;
  }

  /** The first time, it gives the notice in place of the help. */
  unlessUntold(help: () => unknown): unknown {
    if (this.isTold || !this.applies) return help();
    this.isTold = true;
    return this.session.speech.say(t('coach-help-earns-nothing.first'));
  }

  /** For help that is on already when the player sits down, or that they turn on in a window. */
  watch(isOn: () => boolean): () => void {
    const { store, speech } = this.session;
    const due = slice(() => this.applies && isOn() && store.sitting.value + 1);
    return effect(() => {
      if (due() === false) return;
      this.isTold = true;
      untracked(() => speech.follow(t('coach-help-earns-nothing')));
    });
  }

  /** The help has been given, for whatever is to be decided now. */
  given(): void {
    if (this.applies) this.session.inBackground(this.session.ask.noteHelp());
  }
}
