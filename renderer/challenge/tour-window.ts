import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { lockOn } from '../../shared/career/challenges';
import { CASINOS, type Casino } from '../../shared/career/tour';
import { dollars } from '../../shared/catalogue/amounts';
import { withCommas } from '../../shared/catalogue/joining';
import { tableName } from '../../shared/catalogue/names';
import { labelled, t } from '../../shared/catalogue/t';
import { readable } from '../system7/controls';
import { companyOf } from '../terms/challenge';
import { mainRules, smallPrint } from '../terms/rules';
import { goalTerms } from '../terms/visit';
import { scene } from '../widgets/pictures';
import { mapOfTour } from './map';
import { ProgressWindow } from './progress-window';

@customElement('vb-tour')
export default class TourWindow extends ProgressWindow {
  protected readonly size = { width: 616 };
  @state() private chosen: Casino | undefined;

  get heading(): string {
    return t('command-tour');
  }

  /** Until the player chooses, it is the first whose goal is still to reach. */
  private get casino(): Casino {
    const casino = this.chosen ?? CASINOS.find(({ id }) => !this.progress.stars[id]?.goal) ?? CASINOS.at(-1);
    if (!casino) throw new Error('The Tour has no casinos.');
    return casino;
  }

  private visit({ id }: Casino): void {
    const { session } = this;
    this.close();
    this.mac.windows.focusMain();
    session.inTurn(async () => session.showResult(await session.ask.visitCasino(id)));
  }

  private poster(casino: Casino): TemplateResult {
    const { id, purse, rules } = casino;
    const visit = this.progress.visits[id];
    const { terms } = visit?.end === null ? visit : casino;
    const [least, most] = [dollars(terms.least), dollars(terms.most)];
    const company = companyOf(purse);
    return html`<div class="poster">${scene(casino)}</div>
      <p>${goalTerms(terms)}</p>

      <p>
        ${t('challenge-poster.rules', { rules: withCommas(t('table-rule-decks', rules), ...mainRules(rules), ...smallPrint(rules)) })}
      </p>
      <p>${t('challenge-poster.bets', { least, most, company })}</p>
      <p>
        ${t('challenge-lesson', { casino: id, bet: dollars(10_00), paid: dollars(10_00 * rules.blackjackPays), fair: dollars(15_00) })}
      </p>`;
  }

  protected content(): TemplateResult {
    const { casino, progress } = this;
    const lock = lockOn(casino, progress);
    return html`<div class="tour">
        ${mapOfTour(progress, casino, (each) => (this.chosen = each))}
        ${readable(t('challenge-poster'), this.poster(casino))}
      </div>
      ${this.buttons(
        { ...labelled('challenge-not-now'), press: () => this.close() },
        {
          label: t(progress.visits[casino.id]?.end === null ? 'challenge-go-on' : 'challenge-visit'),
          help: t('challenge-visit.help'),
          isDefault: true,
          whyDimmed: lock && t('problem-casinoShut', { name: tableName(lock) }),
          press: () => this.visit(casino),
        },
      )}`;
  }
}
