import { effect } from '@lit-labs/preact-signals';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { isDayDone, streaksOf } from '../../shared/career/calendar';
import { hasEnded } from '../../shared/career/challenges';
import type { Progress } from '../../shared/career/progress';
import { starsAt } from '../../shared/career/rewards';
import { CASINOS, MOST_STARS } from '../../shared/career/tour';
import { commandHelp } from '../../shared/catalogue/commands';
import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { CommandId } from '../../shared/controls/commands';
import type { Session } from '../session/session';
import { slice } from '../session/slice';
import { LightElement } from '../system7/element';
import { icon } from '../system7/icons';
import { dragOutline } from '../system7/outline';
import { overlap } from '../system7/placing';
import { clamp, MENU_BAR_HEIGHT, rectOf } from '../system7/screen';

const ICONS = [
  ['disk', 'about'],
  ['help', 'help'],
  ['suitcase', 'tour'],
  ['calendar', 'dailyDeal'],
  ['chart', 'statistics'],
  ['wastebasket', 'newGame'],
] as const;

/** The desktop's icons. Each repeats a menu item, so they are kept out of a screen reader's way. */
@customElement('vb-icons')
export class DesktopIcons extends LightElement {
  @state() private selected: CommandId | null = null;
  /** How far each has been dragged from its place. */
  @state() private offsets: Partial<Record<CommandId, [across: number, down: number]>> = {};

  @state() private progress: (Progress & { today: string }) | undefined;

  constructor(private readonly session: Session) {
    super();
    document.addEventListener('pointerdown', () => (this.selected = null), { capture: true });
    // A place that was on the screen may not be now.
    addEventListener('resize', () => (this.offsets = {}));
  }

  /** Not at every round, since only the end of a challenge or a new day changes what is shown. */
  protected override firstUpdated(): void {
    const { stage, store, ask } = this.session;
    const cause = slice(() => [hasEnded(stage.still.challenge), store.sitting.value, store.today.value]);
    effect(
      () =>
        void (
          cause(),
          this.session.inBackground(ask.progress().then((progress) => (this.progress = progress)))
        ),
    );
  }

  private standing(command: CommandId): string {
    if (!this.progress) return '';
    const { progress } = this;
    const { today } = progress;
    if (command === 'dailyDeal')
      return t('window-icon-streak', {
        days: streaksOf(progress, today).present,
        isDone: isDayDone(progress, today),
      });
    const stars = CASINOS.reduce((sum, { id }) => sum + starsAt(progress, id), 0);
    return command === 'tour' ? t('window-icon-stars', { stars, most: MOST_STARS * CASINOS.length }) : '';
  }

  private onPress(press: PointerEvent, command: CommandId): void {
    if (press.button !== 0) return;
    this.selected = command;
    const from = rectOf(press.currentTarget as Element);
    const { width, height } = this.session.mac.screen.size.value;
    const [across, down] = this.offsets[command] ?? [0, 0];
    dragOutline(
      press,
      (x, y) => ({
        ...from,
        x: clamp(from.x + x, 0, width - from.width),
        y: clamp(from.y + y, MENU_BAR_HEIGHT, height - from.height),
      }),
      (to) => {
        // One that was dropped on a window would be lost behind it.
        const windows = [...document.querySelectorAll('.window')];
        if (windows.every((window) => overlap(rectOf(window), to) < (to.width * to.height) / 2))
          this.offsets = { ...this.offsets, [command]: [across + to.x - from.x, down + to.y - from.y] };
      },
    );
  }

  protected override render(): TemplateResult {
    return html`<div class="desktop-icons" aria-hidden="true">
      ${ICONS.map(
        ([picture, command]) =>
          html`<div
            class=${this.selected === command ? 'selected' : ''}
            .style=${`translate:${(this.offsets[command] ?? [0, 0]).join('px ')}px`}
            data-balloon=${paragraph(t('window-open-icon'), commandHelp(command))}
            @pointerdown=${(press: PointerEvent) => this.onPress(press, command)}
            @dblclick=${() => this.session.commands.choose({ command })}
          >
            ${icon(picture)}<span>${t(`window-icon-${command}`)}</span>${this.standing(command) ? html`<small>${this.standing(command)}</small>` : nothing}
          </div>`,
      )}
    </div>`;
  }
}
