import { html, nothing, type TemplateResult } from 'lit';
import { countName, type Tags } from '../../shared/counting';
import type { Ramp } from '../../shared/ramp';
import { ruinOf } from '../../shared/risk';
import { button, popUp, readable } from '../mac/controls';
import { figureTable } from '../parts/figure-table';
import { capitalised } from '../words/sentences';
import { signed } from '../words/terms';
import { chanceName, dollars, money, moneyError, roundsName } from './amounts';
import type { Desk } from './desk';
import { alike } from './draft';
import type { Run } from './runs';
import { bankrollField } from './set-up-page';
import { suggestRamp, type NoRamp, type Terms } from './suggest';
import { readBankroll, typedSteps } from './typed';
import { isBeyondError, trialName } from './words';

const SPREADS = [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 30, 50];
const RISKS = [0.001, 0.01, 0.02, 0.05, 0.1, 0.135, 0.2, 0.3];

interface Advice {
  text: string;
  ramp?: Ramp;
  from?: Run;
}

/** Up to three figures, so that the amount which is named is enough. */
function roundedUp(amount: number): number {
  const unit = 10 ** Math.max(0, String(amount).length - 3);
  return Math.ceil(amount / unit) * unit;
}

const noRampText = (why: NoRamp, { spread, bankroll, risk, least }: Terms): string =>
  why.code === 'cannotWin'
    ? `No ramp wins here with a spread of 1 to ${spread}, within the table's limits. Try a wider spread, or a better table.`
    : `${dollars(bankroll)} is too small a bankroll. With bets from ${dollars(least)}, a risk of ${chanceName(risk)} takes about ${dollars(roundedUp(why.needed))}.`;

/** From the longest run of the game that is set up. Its bets do not matter. */
export function adviceOf({ draft, runs }: Desk): Advice {
  const from = runs.kept.value
    .filter(({ game }) => alike(game, draft.game))
    .toSorted((one, other) => one.report.rounds - other.report.rounds)
    .at(-1);
  if (!from)
    return {
      text: runs.underWay.value
        ? 'The best ramp is worked out when the run ends.'
        : 'Press Run first. The best ramp is worked out from a run with the same table, system, play and other players.',
    };
  const bankroll = readBankroll(draft.bankroll, draft.locale);
  if (!bankroll.ok) return { text: bankroll.problem.text };
  const { spread, risk, roundsAnHour } = draft.choices;
  const { least, most } = draft.table.purse;
  const terms = { bankroll: bankroll.value, spread, risk, least: least / 100, most: most / 100 };
  const best = suggestRamp(from.report, terms);
  if (!best.ok) return { from, text: noRampText(best.problem, terms) };
  const { ramp, win, sd } = best.value;
  const error = sd / Math.sqrt(from.report.rounds);
  if (!isBeyondError(win, error))
    return {
      from,
      text: 'Too close to call: what the best ramp seems to win could be chance. Make a longer run, or try a wider spread.',
    };
  const hourly = `${money(win * roundsAnHour)} an hour, give or take ${moneyError(error * roundsAnHour)}`;
  return {
    from,
    ramp,
    text: `The best ramp wins about ${hourly}, and its risk of ruin is ${chanceName(ruinOf(win, sd, terms.bankroll))}.`,
  };
}

function stepName(ramp: Ramp, index: number): string {
  const [from = 0, next] = [ramp[index]?.[0], ramp[index + 1]?.[0]];
  if (next === undefined) return index === 0 ? 'any count' : `${signed(from)} or more`;
  if (index === 0) return `${signed(next - 1)} or less`;
  return next === from + 1 ? signed(from) : `${signed(from)} to ${signed(next - 1)}`;
}

function rampTable(ramp: Ramp, tags: Tags): TemplateResult {
  const rows = ramp.map(([, bet], index) => {
    const counts = stepName(ramp, index);
    return { spoken: `At ${counts}, bet ${dollars(bet)}.`, cells: [counts, dollars(bet)] };
  });
  return html`<div class="lab-ramp">${figureTable([capitalised(countName(tags)), 'Bet'], rows)}</div>`;
}

export function rampPage(desk: Desk): TemplateResult {
  const { draft } = desk;
  const { text, ramp, from } = adviceOf(desk);
  return html`<div class="top-strip">
      ${bankrollField(draft)}
      ${popUp({
        label: 'Spread',
        help: 'The most times that your smallest bet may go into your largest. A wide spread wins more, and is sooner noticed.',
        options: SPREADS.map((spread) => [spread, `1 to ${spread}`]),
        value: draft.choices.spread,
        change: (spread) => draft.choose({ spread }),
      })}
      ${popUp({
        label: 'Risk of ruin',
        help: 'The greatest chance that you would take of losing the whole bankroll.',
        options: RISKS.map((risk) => [risk, chanceName(risk)]),
        value: draft.choices.risk,
        change: (risk) => draft.choose({ risk }),
      })}
    </div>
    ${readable(
      'Best Ramp',
      html`<p class="lab-headline">${text}</p>
        ${ramp ? rampTable(ramp, draft.game.tags) : nothing}
        ${from ? html`<p>Worked out from run ${from.number}: ${trialName(from)}, over ${roundsName(from.report.rounds)}.</p>` : nothing}`,
    )}
    <div class="button-row lab-try">
      ${button({
        label: 'Try This Ramp',
        help: 'Puts these bets in the set-up, and runs them on fresh shoes.',
        whyDimmed: ramp ? null : 'There is no ramp to try.',
        press: () => {
          if (ramp) draft.steps = typedSteps(ramp);
          desk.run();
        },
      })}
    </div>`;
}
