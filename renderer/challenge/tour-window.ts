import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { lockOn } from '../../shared/challenges';
import { problemText } from '../../shared/problem-text';
import { CASINOS, sensibleBet, type Casino } from '../../shared/tour';
import { counted } from '../../shared/words';
import { listBox, readable } from '../mac/controls';
import { starRow } from '../parts/stars';
import { dollars } from '../words/challenge';
import { LESSONS } from './lessons';
import { ProgressWindow } from './progress-window';

export class TourWindow extends ProgressWindow {
  readonly heading = 'The Tour';
  protected readonly size = { width: 560 };
  @state() private chosen: Casino | undefined;

  /** Until the player chooses, it is the first whose goal is still to reach. */
  private get casino(): Casino {
    const casino = this.chosen ?? CASINOS.find(({ id }) => !this.progress.stars[id]?.goal) ?? CASINOS.at(-1);
    if (!casino) throw new Error('The Tour has no casinos.');
    return casino;
  }

  private starsAt({ id }: Casino): number {
    const { goal = false, accuracy = 0 } = this.progress.stars[id] ?? {};
    return Number(goal) + accuracy;
  }

  private visit({ id }: Casino): void {
    const { session } = this;
    this.close();
    this.mac.windows.focusMain();
    session.inTurn(async () => session.showResult(await session.ask.visitCasino(id)));
  }

  private poster(casino: Casino): TemplateResult {
    const { name, purse, goal, rounds, others, hue } = casino;
    return html`<div class="poster felt dyed" .style=${`--hue:${hue}`}>
        <h2>${name}</h2>
        ${starRow(this.starsAt(casino))}
      </div>
      <p>Turn ${dollars(purse.start)} into ${dollars(goal)} within ${rounds} rounds.</p>
      <p>${LESSONS[casino.id]}</p>
      <p>
        Bets run from ${dollars(purse.least)} up to ${dollars(purse.most)}, and
        ${dollars(sensibleBet(casino))} is sensible. You sit with ${counted(others, 'other player')}.
      </p>`;
  }

  protected content(): TemplateResult {
    const { casino, progress } = this;
    const lock = lockOn(casino, progress);
    return html`<div class="tour">
        ${listBox({
          label: 'Casinos',
          help: 'Each opens when you reach the goal at the one before.',
          autofocus: true,
          options: CASINOS.map((each) => [
            each,
            `${each.name}, ${lockOn(each, progress) ? 'shut' : counted(this.starsAt(each), 'star')}`,
          ]),
          value: casino,
          change: (each) => (this.chosen = each),
        })}
        ${readable('About this casino', this.poster(casino))}
      </div>
      ${this.buttons(
        { label: 'Not Now', help: 'Closes this window.', press: () => this.close() },
        {
          label: progress.visits[casino.id]?.end === null ? 'Go On' : 'Visit',
          help: 'Takes you to this casino.',
          isDefault: true,
          whyDimmed: lock && problemText({ code: 'casinoShut', name: lock.name }),
          press: () => this.visit(casino),
        },
      )}`;
  }
}
