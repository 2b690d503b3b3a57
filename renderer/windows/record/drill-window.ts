import { problemText } from '../../../shared/problem-text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { totalName, totalOf } from '../../../shared/cards';
import { allowedIn, shortfall } from '../../../shared/coach';
import type { CommandId } from '../../../shared/commands';
import { ACTIONS, PLAYS, type Action } from '../../../shared/play';
import type { DrillQuestion } from '../../../shared/record';
import type { Snapshot } from '../../../shared/snapshot';
import { perform } from '../../app/actions';
import { ask } from '../../app/bridge';
import { IS_MAC } from '../../app/platform';
import { game } from '../../app/state';
import { inTurn } from '../../app/turns';
import { refuse } from '../../app/updates';
import { say } from '../../audio/announcer';
import { sentences } from '../../audio/phrases';
import { playSound } from '../../audio/sounds';
import { howTo, usesOf, type Input } from '../../input/bindings';
import { keyOf } from '../../input/key-names';
import { multiTap, type Stroke } from '../../input/recogniser';
import { buttonRow, readable, type Button } from '../../mac/controls';
import { MacWindow } from '../../mac/window';
import { findWindow, showWindow } from '../../mac/window-stack';
import { ACTION_NAMES } from '../coach/terms';
import { choicesText, correction, isInsurance, questionText, scoreText, sourceText } from './drill-words';
import { seats } from './small-table';

const ASK_AGAIN_KEYS = ['T', '?'];
const SPEECH_COMMANDS: readonly CommandId[] = [
  'lastMessage',
  'olderMessage',
  'newerMessage',
  'ownVoice',
  'curtain',
];

const meaningsOf = (input: Input): Action[] =>
  ACTIONS.filter((action) => usesOf(input).some(({ id }) => id === action));

/** Rapid decisions for one table's rules, with the table's own keys and gestures, and no money at stake. */
@customElement('vb-drills')
class DrillWindow extends MacWindow {
  readonly heading = 'Drills';
  readonly kind = 'document';
  protected readonly size = { width: 500 };
  @state() private question: DrillQuestion;
  @state() private feedback: string;
  private right = 0;
  private answered = 0;

  constructor(
    private readonly setting: Pick<Snapshot, 'table' | 'currency'>,
    first: DrillQuestion,
  ) {
    super();
    this.question = first;
    this.feedback = `Choose the best play off a full shoe at ${setting.table.name}. Answer with the table's ${game().gesturePlay ? 'keys or gestures' : 'keys'}. T asks again.`;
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
    const { question, setting } = this;
    const reason = this.whyNot(action);
    if (reason) return refuse(reason);
    const right = shortfall(question.appraisal, action) === 0;
    const next = await ask.drill({ table: setting.table.id, answer: { topic: question.topic, right } });
    if (!next.ok) return refuse(problemText(next.problem));
    this.answered++;
    this.right += Number(right);
    this.feedback = right ? 'Right.' : correction(question, action, setting.currency);
    this.question = next.value;
    say(sentences(this.feedback, questionText(next.value)));
    playSound(right ? 'win' : 'lose');
  }

  /** A key is judged when its turn comes, since Down stands in one question and declines in another. */
  private onTableKey(event: KeyboardEvent): void {
    const key = keyOf(event, IS_MAC) ?? '';
    // In the notes, the arrows read.
    if (key.startsWith('Arrow') && (event.target as Element).matches('.prose')) return;
    const chore = usesOf({ key }).find(({ id }) => SPEECH_COMMANDS.includes(id))?.id;
    if (!chore && meaningsOf({ key }).length === 0 && !ASK_AGAIN_KEYS.includes(key)) return;
    event.preventDefault();
    if (!event.repeat) inTurn(() => (chore ? perform(chore) : this.onInput({ key })));
  }

  onStroke(stroke: Stroke): unknown {
    const gesture = multiTap(stroke);
    return gesture && this.onInput({ gesture });
  }

  /** Whatever is no answer asks for the question again. */
  private onInput(input: Input): unknown {
    const { question, setting } = this;
    const meanings = meaningsOf(input);
    const action = meanings.find((each) => !this.whyNot(each)) ?? meanings[0];
    if (action) return this.answer(action);
    const source = sourceText(question, setting.currency);
    return say(sentences(questionText(question), choicesText(question), source, this.score));
  }

  private buttons(): Button[] {
    const insurance = isInsurance(this.question);
    const plays = PLAYS.filter((play) => play !== 'surrender' || this.setting.table.rules.lateSurrender);
    return (insurance ? (['insure', 'decline'] as const) : plays).map((action) => ({
      label: ACTION_NAMES[action],
      help: `Gives this answer. So does ${howTo(action, insurance ? 'insurance' : 'playing', 'keys')}.`,
      whyDimmed: this.whyNot(action),
      press: () => {
        // The buttons change with the question, so the focus must not stay on one.
        this.querySelector<HTMLElement>('[autofocus]')?.focus();
        inTurn(() => this.answer(action));
      },
    }));
  }

  protected content(): TemplateResult {
    const { question } = this;
    const { cards, up, afterSplit } = question;
    return html`<div class="record-page" @keydown=${this.onTableKey}>
      <div class="record-felt" role="application" aria-label="Drill table" tabindex="0" autofocus data-felt>
        ${seats(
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
      <div class="record-foot">
        <p class="note">${this.score}</p>
        ${buttonRow(...this.buttons())}
      </div>
    </div>`;
  }
}

/** Always begins afresh, since the open table may be another. */
export async function openDrills(): Promise<void> {
  const { table, currency } = game();
  const first = await ask.drill({ table: table.id, answer: null });
  if (!first.ok) return refuse(problemText(first.problem));
  findWindow(DrillWindow)?.close();
  showWindow(new DrillWindow({ table, currency }, first.value));
}
