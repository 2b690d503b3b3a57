import { html, nothing, type TemplateResult } from 'lit';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Run } from '../../shared/maths/lab-memory';
import type { Ramp } from '../../shared/maths/ramp';
import { reweigh } from '../../shared/maths/reweigh';
import { roundedUp, ruinOf } from '../../shared/maths/risk';
import { button, popUp, readable } from '../system7/controls';
import { chanceName, inDollars, moneyError, roughMoney, roundsName } from './amounts';
import { playedCounts } from './bands';
import { alike, bettingIn } from './form';
import type { PageContext } from './page-context';
import { rampTable } from './ramp-table';
import { bankrollField } from './set-up-page';
import { roundsWorth } from './smoothing';
import { suggestRamp, type NoRamp, type Terms } from './suggest';
import { readBankroll, typedSteps } from './typed';
import { isBeyondError, trialName } from './words';

const SPREADS = [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 30, 50];
const RISKS = [0.001, 0.01, 0.02, 0.05, 0.1, 0.135, 0.2, 0.3];

interface Advice {
  text: Words;
  ramp?: Ramp;
  from?: Run;
}

const noRampText = (why: NoRamp, { spread, bankroll, risk, least }: Terms): Words =>
  why.code === 'cannotWin'
    ? t('lab-ramp-cannot-win', { spread })
    : t('lab-ramp-needs-more', {
        bankroll: inDollars(bankroll),
        least: inDollars(least),
        risk: chanceName(risk),
        needed: inDollars(roundedUp(why.needed)),
      });

/** From a run of the game that is set up. Its bets do not matter. */
export function adviceOf(context: PageContext): Advice {
  const { form, runs } = context;
  const from = runs.kept.value.findLast(({ game }) => alike(game, form.game));
  if (!from) return { text: t(runs.underWay.value ? 'lab-ramp-waiting' : 'lab-ramp-needs-run') };
  const bankroll = readBankroll(form.bankroll, form.locale);
  if (!bankroll.ok) return { text: bankroll.problem.text };
  const { spread, risk, roundsAnHour } = form.choices;
  const { least, most } = form.table.purse;
  const terms = { bankroll: bankroll.value, spread, risk, least: least / 100, most: most / 100 };
  const best = suggestRamp({ byCount: playedCounts(from.report), rounds: roundsWorth(from.report) }, terms);
  if (!best.ok) return { from, text: noRampText(best.problem, terms) };
  const { ramp } = best.value;
  const { win, sd, error } = reweigh(from.report, bettingIn({ bets: ramp, game: from.game }), terms.bankroll);
  if (!isBeyondError(win, error)) return { from, text: t('lab-ramp-unclear') };
  const text = t('lab-ramp-wins', {
    hourly: roughMoney(win * roundsAnHour),
    error: moneyError(error * roundsAnHour),
    risk: chanceName(ruinOf(win, sd, terms.bankroll)),
  });
  return { from, ramp, text };
}

export function rampPage(context: PageContext): TemplateResult {
  const { form } = context;
  const { text, ramp, from } = adviceOf(context);
  return html`<div class="top-strip">
      ${bankrollField(form)}
      ${popUp({
        ...labelled('lab-spread'),
        options: SPREADS.map((spread) => [spread, t('lab-spread.value', { spread })]),
        value: form.choices.spread,
        change: (spread) => form.choose({ spread }),
      })}
      ${popUp({
        ...labelled('lab-risk'),
        options: RISKS.map((risk) => [risk, chanceName(risk)]),
        value: form.choices.risk,
        change: (risk) => form.choose({ risk }),
      })}
    </div>
    ${readable(
      t('lab-page-bestRamp'),
      html`<p class="lab-headline">${text}</p>
        ${ramp ? rampTable(bettingIn({ bets: ramp, game: form.game }), form.game) : nothing}
        ${from ? html`<p>${t('lab-ramp-source', { run: from.number, trial: trialName(from), rounds: roundsName(from.report.rounds) })}</p>` : nothing}`,
    )}
    <div class="button-row lab-try">
      ${button({
        ...labelled('lab-try'),
        whyDimmed: ramp ? null : t('lab-try.dimmed'),
        press: () => {
          if (ramp) form.steps = typedSteps(ramp);
          context.run();
        },
      })}
    </div>`;
}
