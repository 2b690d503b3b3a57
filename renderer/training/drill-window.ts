import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { totalName, totalOf } from '../../shared/cards';
import { allowedIn, shortfall } from '../../shared/coach';
import type { CommandId } from '../../shared/commands';
import type { Gesture } from '../../shared/gestures';
import { ACTIONS, PLAYS, type Action } from '../../shared/play';
import type { DrillQuestion } from '../../shared/record';
import { hasSurrender, type Rules } from '../../shared/rules';
import type { Snapshot } from '../../shared/snapshot';
import { howTo, usesOf } from '../input/bindings';
import { buttonRow, readable, type Button } from '../mac/controls';
import { seats } from '../parts/small-table';
import type { Input, InputClaim } from '../session/devices';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import type { InputStyle } from '../session/store';
import { sentences } from '../words/sentences';
import { ACTION_NAMES } from '../words/terms';
import { choicesText, correction, isInsurance, questionText, scoreText, sourceText } from './drill-words';

const ASK_AGAIN_KEYS = ['T', '?'];
const ASK_AGAIN_GESTURES: readonly Gesture[] = ['hold:1', 'shake:1'];
const SPEECH_COMMANDS: readonly CommandId[] = [
  'lastMessage',
  'olderMessage',
  'newerMessage',
  'ownVoice',
  'curtain',
];

const answersOf = (input: Input): Action[] =>
  ACTIONS.filter((action) => usesOf(input).some(({ id }) => id === action));

/** Rapid decisions for one table's rules, with the table's own keys and gestures, and no money at stake. */
export class DrillWindow extends GameWindow {
  readonly heading = 'Drills';
  readonly kind = 'document';
  protected readonly size = { width: 500 };
  @state() private question: DrillQuestion;
  @state() private feedback: string;
  override readonly tableCommands = SPEECH_COMMANDS;
  override readonly ownInput: InputClaim = {
    claims: (input) =>
      'key' in input ? this.claimsKey(input.key) : !input.unfinished && this.claimsGesture(input.gesture),
    // The second tap of a double tap would answer a question that has not been heard.
    take: (input) =>
      'presses' in input && input.presses ? this.session.speech.reread('last') : this.onInput(input),
  };
  private right = 0;
  private answered = 0;

  constructor(
    session: Session,
    private readonly setting: Pick<Snapshot, 'table' | 'currency'>,
    first: DrillQuestion,
  ) {
    super(session);
    this.question = first;
    this.feedback = `Choose the best play off a full shoe at ${setting.table.name}. ${
      session.store.lastInput.value === 'gestures'
        ? "Answer with the table's gestures. Hold one finger to be asked again."
        : `Answer with the table's ${session.game.gesturePlay ? 'keys or gestures' : 'keys'}. T asks again.`
    }`;
  }

  override hint(style: InputStyle): string | null {
    if (style === 'keys' || !this.tableHasFocus) return null;
    const { question } = this;
    const phase = isInsurance(question) ? 'insurance' : 'playing';
    return sentences(
      questionText(question),
      ...allowedIn(question.appraisal).map(
        (action) => `${ACTION_NAMES[action]}: ${howTo(action, phase, style)}`,
      ),
      `To close the window, ${this.whyNot('split') ? '' : 'swipe right, and then '}swipe down with 2 fingers`,
    );
  }

  private get tableHasFocus(): boolean {
    return document.activeElement === this.querySelector('[data-felt]');
  }

  /** Off the drill's table, gestures work as in any window. Back is also Split, so it closes unless there is a pair. */
  private claimsGesture(gesture: Gesture): boolean {
    if (ASK_AGAIN_GESTURES.includes(gesture)) return true;
    const answers = answersOf({ gesture });
    return this.tableHasFocus && answers.length > 0 && !(answers.includes('split') && this.whyNot('split'));
  }

  /** The questions are for these rules. */
  protected override subject(): Rules | undefined {
    return this.session.store.game.tables.find(({ id }) => id === this.setting.table.id)?.rules;
  }

  private get score(): string {
    return scoreText(this.question, this.right, this.answered);
  }

  private whyNot(action: Action): string | null {
    const { question } = this;
    return allowedIn(question.appraisal).includes(action)
      ? null
      : sentences('Not with this hand', choicesText(question));
  }

  private async answer(action: Action): Promise<void> {
    const { question, setting, session } = this;
    const reason = this.whyNot(action);
    if (reason) return session.refuse(reason);
    const right = shortfall(question.appraisal, action) === 0;
    const next = await session.ask.drill({
      table: setting.table.id,
      answer: { topic: question.topic, right },
    });
    if (!next.ok) return session.refuse(next.problem);
    this.answered++;
    this.right += Number(right);
    this.feedback = right ? 'Right.' : correction(question, action, setting.currency);
    this.question = next.value;
    session.speech.say(sentences(this.feedback, questionText(next.value)));
    session.sounds.play(right ? 'win' : 'lose');
  }

  private claimsKey(key: string): boolean {
    // In the notes, the arrows read.
    if (key.startsWith('Arrow') && this.querySelector('.prose:focus')) return false;
    return answersOf({ key }).length > 0 || ASK_AGAIN_KEYS.includes(key);
  }

  /** Down stands in one question and declines in another. Whatever is no answer asks for the question again. */
  private onInput(input: Input): unknown {
    const { question, setting } = this;
    const meanings = answersOf(input);
    const action = meanings.find((each) => !this.whyNot(each)) ?? meanings[0];
    if (action) return this.answer(action);
    const source = sourceText(question, setting.currency);
    return this.session.speech.say(
      sentences(questionText(question), choicesText(question), source, this.score),
    );
  }

  private buttons(): Button[] {
    const insurance = isInsurance(this.question);
    const plays = PLAYS.filter((play) => play !== 'surrender' || hasSurrender(this.setting.table.rules));
    return (insurance ? (['insure', 'decline'] as const) : plays).map((action) => ({
      label: ACTION_NAMES[action],
      help: `Gives this answer. So does ${howTo(action, insurance ? 'insurance' : 'playing', 'keys')}.`,
      whyDimmed: this.whyNot(action),
      press: () => {
        // The buttons change with the question, so the focus must not stay on one.
        this.querySelector<HTMLElement>('[autofocus]')?.focus();
        this.session.inTurn(() => this.answer(action));
      },
    }));
  }

  protected content(): TemplateResult {
    const { question } = this;
    const { cards, up, afterSplit } = question;
    return html`<div class="small-table">
      <div class="small-felt" role="application" aria-label="Drill table" tabindex="0" autofocus data-felt>
        ${seats(
          this.session.settings.largePrint,
          { cards: [up, null], caption: isInsurance(question) ? 'Insurance?' : 'Dealer' },
          { cards, caption: `${afterSplit ? 'After a split' : 'You'}: ${totalName(totalOf(cards))}` },
        )}
      </div>
      ${readable(
        'Notes',
        html` <p data-describes>
            ${this.answered > 0 ? html`<strong>Last answer:</strong>` : nothing} ${this.feedback}
          </p>
          <p class="unseen" data-describes>${questionText(question)}</p>
          <p>${sourceText(question, this.setting.currency)}</p>`,
      )}
      <div class="bottom-strip">
        <p class="note">${this.score}</p>
        ${buttonRow(...this.buttons())}
      </div>
    </div>`;
  }
}

/** Always begins afresh, since the open table may be another. */
export async function openDrills(session: Session): Promise<void> {
  const { windows } = session.mac;
  const { table, currency } = session.game;
  const first = await session.ask.drill({ table: table.id, answer: null });
  if (!first.ok) return session.refuse(first.problem);
  windows.find(DrillWindow)?.close();
  windows.show(new DrillWindow(session, { table, currency }, first.value));
}
