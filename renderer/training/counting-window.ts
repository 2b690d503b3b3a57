import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { rankName } from '../../shared/catalogue/cards';
import { paragraph, withCommas } from '../../shared/catalogue/joining';
import { labelled, language, t } from '../../shared/catalogue/t';
import { DECK, type Card } from '../../shared/game/cards';
import { countStep, tagsOf } from '../../shared/maths/counting';
import { GameWindow } from '../session/game-window';
import { buttonRow, checkbox, fieldText, popUp, readable, textField, type Button } from '../system7/controls';
import { tagsText } from '../terms/counting';
import { signed } from '../terms/play';
import { seats } from '../widgets/small-table';
import { parseCount, stepCount } from '../widgets/typed-count';
import { countAfter, drawCards, drawDeck, working } from './counting';
import { noteAnswer, practiceNote } from './scoring';

const WHOLE_DECK = DECK.length;
const LENGTHS = [10, 20, 40, WHOLE_DECK];

/** Milliseconds a card, or null where the player asks for each. */
const PACES = [null, 3000, 2000, 1500, 1000, 700, 400];

/** Deals cards one by one, names each, and then asks for their count. */
@customElement('vb-counting-drill')
export default class CountingWindow extends GameWindow {
  readonly kind = 'document';
  protected readonly size = { width: 440 };
  @state() private length = 20;
  /** How many cards are turned at once. */
  @state() private together = 1;
  @state() private pace: number | null = 2000;
  @state() private stage: 'ready' | 'dealing' | 'paused' | 'asking' = 'ready';
  @state() private cards: Card[] = [];
  @state() private dealt = 0;
  private readonly tags = tagsOf(this.session.settings);
  private readonly introduction = t('training-introduction', { tags: tagsText(this.tags) });
  @state() private remark = this.introduction;
  /** When a whole deck at the player's own pace was begun, how long it took, and the best so far that was right. */
  private clock: { began: number | null; seconds: number; best: number } = {
    began: null,
    seconds: 0,
    best: Infinity,
  };
  private timer: number | undefined;

  get heading(): string {
    return t('command-countingDrill');
  }

  /** Cards must not go by unseen, or talk over the table or a menu. */
  override attach(): void {
    super.attach();
    const { attentive } = this.session.store;
    this.whileOpen(() => attentive.value || this.pauseIfTimed());
    this.addEventListener(
      'focusout',
      ({ relatedTarget }) => this.contains(relatedTarget as Node | null) || this.pauseIfTimed(),
    );
  }

  protected override subject(): unknown {
    return [tagsOf(this.session.settings), language().code];
  }

  private get countField(): HTMLInputElement | null {
    return this.querySelector('input[name="count"]');
  }

  private pauseIfTimed(): void {
    if (this.stage !== 'dealing' || this.pace === null) return;
    this.pause();
    this.session.speech.follow(t('training-paused-by-itself'), { aloudOnly: true });
  }

  private begin(): void {
    const isDeck = this.length === WHOLE_DECK;
    this.cards = isDeck ? drawDeck(2) : drawCards(this.length);
    this.clock.began = isDeck && this.pace === null ? performance.now() : null;
    this.dealt = 0;
    const field = this.countField;
    if (field) field.value = '';
    this.remark = this.introduction;
    this.dealNext();
  }

  private dealNext(): void {
    clearTimeout(this.timer);
    const cards = this.cards.slice(this.dealt, this.dealt + this.together);
    if (cards.length === 0) return this.askForCount();
    this.stage = 'dealing';
    this.dealt += cards.length;
    this.session.speech.say(withCommas(...cards.map(rankName)), { aloudOnly: true });
    this.session.sounds.play('card');
    if (this.pace !== null) this.timer = window.setTimeout(() => this.dealNext(), this.pace);
  }

  private pause(): void {
    clearTimeout(this.timer);
    this.stage = 'paused';
  }

  private askForCount(): void {
    this.stage = 'asking';
    this.clock.seconds = Math.round((performance.now() - (this.clock.began ?? 0)) / 100) / 10;
    this.remark = t('training-what-is-the-count');
    const style = this.session.store.lastInput.value;
    this.session.speech.say(paragraph(this.remark, t('training-how-to-answer', { style })));
    const field = this.countField;
    if (field && style === 'gestures') field.value = '0';
    this.session.sounds.play('question');
    // The very next Enter must find the Check button.
    this.redrawNow();
    field?.focus();
    field?.select();
  }

  private check(): void {
    const answer = parseCount(fieldText(this, 'count'), countStep(this.tags));
    if (!answer.ok) {
      this.remark = answer.problem;
      this.countField?.select();
      return this.session.refuse(answer.problem);
    }
    const count = countAfter(this.tags, this.cards);
    const right = answer.value === count;
    noteAnswer(this.session, 'cards', right);
    const { began, seconds, best } = this.clock;
    const isTimed = began !== null && this.pace === null;
    if (isTimed && right) this.clock.best = Math.min(best, seconds);
    this.remark = paragraph(
      t('training-count-is', { isRight: right, count: signed(count), answer: signed(answer.value) }),
      isTimed && t('training-deck-time', { seconds }),
      isTimed &&
        right &&
        Number.isFinite(best) &&
        t('training-deck-time.best', { isNew: seconds < best, best }),
    );
    this.stage = 'ready';
    this.querySelector<HTMLElement>('button.default')?.focus();
    this.session.speech.say(this.remark);
    this.session.sounds.play(right ? 'win' : 'lose');
  }

  private get step(): Button {
    const next = (): void => this.dealNext();
    switch (this.stage) {
      case 'ready':
        return { ...labelled('training-start'), press: () => this.begin() };
      case 'paused':
        return { ...labelled('training-go-on'), press: next };
      case 'asking':
        return { ...labelled('training-check-count'), press: () => this.check() };
      case 'dealing':
        return this.pace === null
          ? { ...labelled('training-next-card'), press: next }
          : {
              ...labelled('training-pause'),
              press: () => {
                this.pause();
                this.session.speech.say(t('training-paused'), { aloudOnly: true });
              },
            };
    }
  }

  override close(): void {
    this.pause();
    super.close();
  }

  private choices(): TemplateResult {
    return html`<div class="top-strip">
      ${popUp({
        ...labelled('training-length'),
        options: LENGTHS.map((cards) => [cards, t('training-length.option', { cards })]),
        value: this.length,
        change: (length) => {
          this.length = length;
          // A whole deck is a race.
          if (length === WHOLE_DECK && this.stage === 'ready') this.pace = null;
        },
      })}
      ${popUp({
        ...labelled('training-pace'),
        options: PACES.map((ms) => [ms, t('training-pace.option', { seconds: (ms ?? 0) / 1000 })]),
        value: this.pace,
        change: (pace) => {
          this.pace = pace;
          if (this.stage === 'dealing') this.pause();
        },
      })}
      ${checkbox({ ...labelled('training-pairs'), checked: this.together > 1, change: (pairs) => (this.together = pairs ? 2 : 1) })}
    </div>`;
  }

  protected content(): TemplateResult {
    const { stage, cards, dealt } = this;
    const showing =
      (stage === 'dealing' || stage === 'paused') && cards.slice(Math.max(dealt - this.together, 0), dealt);
    const caption = showing
      ? t('training-card-of', { card: dealt, cards: cards.length })
      : t('training-cards', { cards: stage === 'ready' ? this.length : dealt });
    return html`${this.choices()}
      <div class="small-felt">
        ${seats(this.session.settings.largePrint, { cards: showing || [null], caption })}
      </div>
      ${readable(
        t('training-notes'),
        html`<p data-describes>${this.remark}</p>
          ${practiceNote(this.session)}
          ${stage === 'ready' && dealt > 0 ? html`<p>${working(this.tags, cards)}</p>` : nothing}`,
      )}
      <div class="bottom-strip">
        ${textField({ ...labelled('training-drill-count'), name: 'count', step: stepCount(countStep(this.tags)) })}
        ${buttonRow({ ...this.step, isDefault: true, autofocus: true })}
      </div>`;
  }
}
