import { html, nothing, type TemplateResult } from 'lit';
import { dollars, moneyWords, signedMoneyWords } from '../../shared/catalogue/amounts';
import type { Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { MAX_BET, type Cents } from '../../shared/game/money';
import type { Snapshot } from '../../shared/game/snapshot';
import { isFlat, NO_LIMITS } from '../../shared/game/tables';
import type { GoalTerms } from '../../shared/maths/goal';
import { sum } from '../../shared/maths/sum';
import { clamp } from '../system7/screen';
import { standing } from '../terms/challenge';
import { coachsPlays } from '../terms/deal';
import { mainRules, smallPrint } from '../terms/rules';
import { pointBoxes } from './daily-cards';

const lines = (kind: string, ...parts: Sentence[]): TemplateResult | typeof nothing =>
  parts.some(Boolean)
    ? html`<div class="placard ${kind}">
        ${parts.map((part) => (part ? html`<span class="caption">${part}</span>` : nothing))}
      </div>`
    : nothing;

/** The chips that each stack of the rack holds when it is full. */
const RACK = [2, 3, 4, 5, 5, 6, 7, 8, 9, 9];

/** Half the stake shows as empty, so that a round makes a difference that can be seen. */
function rack({ start, goal }: GoalTerms, money: Cents): TemplateResult {
  const empty = start / 2;
  let chips = Math.floor((sum(RACK) * (money - empty)) / (goal - empty));
  const stacks = RACK.map((holds) => {
    const filled = clamp(chips, 0, holds);
    chips -= holds;
    return html`<span .style=${`--holds:${holds};--chips:${filled}`}></span>`;
  });
  return html`<div
    class="rack"
    data-balloon=${t('table-rack-help', { amount: dollars(Math.max(goal - money, 0)) })}
  >
    ${stacks}
  </div>`;
}

function limitsText({ table: { purse }, currency }: Snapshot): Sentence {
  const [least, most] = [moneyWords(purse.least, currency), moneyWords(purse.most, currency)];
  if (isFlat(purse)) return null;
  if (purse.most < MAX_BET) return t('table-limits', { least, most });
  return purse.least > NO_LIMITS.least && t('table-minimum', { least });
}

/** How a challenge stands. A tournament has its own board, so its rules go here. */
export function scorePlacard({ view }: Snapshot, still: Snapshot): TemplateResult | typeof nothing {
  // The rack fills as the round is paid, and not only after the banners that follow.
  const { bankroll, bet } = view.phase === 'over' ? view : still.view;
  const { challenge } = still;
  const words = challenge?.kind === 'tournament' ? tableRules(still).filter(Boolean) : standing(still);
  if (words.length === 0) return nothing;
  return html`<div class="placard score" data-keep-clear="30">
    ${words.map((each) => html`<span class="caption">${each}</span>`)}
    ${challenge?.kind === 'visit' ? rack(challenge.terms, bankroll + bet) : nothing}
    ${challenge?.kind === 'daily' ? pointBoxes(challenge) : nothing}
  </div>`;
}

/** The limits, and the rules that the lettering has no room for. Large print has no lettering. */
const tableRules = (game: Snapshot): Sentence[] => [
  ...(game.settings.largePrint ? mainRules(game.view.rules) : []),
  ...smallPrint(game.view.rules),
  limitsText(game),
];

/** A day's table and a tournament's have theirs elsewhere. */
export const rulesPlacard = (game: Snapshot): TemplateResult | typeof nothing =>
  game.challenge?.kind === 'daily' || game.challenge?.kind === 'tournament'
    ? nothing
    : lines('rules', ...tableRules(game));

/** What the coach did with the round that lies finished on the table. */
export function coachPlacard({ view }: Snapshot, still: Snapshot): TemplateResult | typeof nothing | null {
  const isOver = view.phase === 'over' && still.view.phase === 'over';
  const round = isOver && still.challenge?.kind === 'deal' ? still.challenge.rounds.at(-1) : undefined;
  const plays = round && coachsPlays(round);
  return plays
    ? lines('coachs', plays, t('challenge-coachs-net', { amount: signedMoneyWords(round.coachNet, 'USD') }))
    : null;
}
