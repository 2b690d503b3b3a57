import { html, nothing, type TemplateResult } from 'lit';
import { formatMoney, MAX_BET, signedMoney } from '../../shared/money';
import { oddsName } from '../../shared/rules';
import type { Snapshot } from '../../shared/snapshot';
import { isFlat, NO_LIMITS } from '../../shared/tables';
import { coachsDeeds, standing } from '../words/challenge';
import type { Part } from '../words/sentences';

const lines = (kind: string, ...parts: Part[]): TemplateResult | typeof nothing =>
  parts.some(Boolean)
    ? html`<div class="placard ${kind}">
        ${parts.map((part) => (part ? html`<span class="caption">${part}</span>` : nothing))}
      </div>`
    : nothing;

function limitsText({ table: { purse }, currency }: Snapshot): Part {
  const [least, most] = [purse.least, purse.most].map((amount) => formatMoney(amount, currency));
  if (isFlat(purse)) return null;
  if (purse.most < MAX_BET) return `Bets ${least} to ${most}`;
  return purse.least > NO_LIMITS.least && `Bets from ${least}`;
}

/** How a visit or a deal stands. */
export const scorePlacard = (still: Snapshot): TemplateResult | typeof nothing =>
  lines('score', ...standing(still));

/** The limits, and the main rule if other players sit where the rules are printed. */
export const rulesPlacard = (game: Snapshot, hasCompany: boolean): TemplateResult | typeof nothing =>
  lines('rules', hasCompany && `Blackjack pays ${oddsName(game.view.rules.blackjackPays)}`, limitsText(game));

/** What the coach did with the round that lies finished on the table. */
export function coachPlacard({ view }: Snapshot, still: Snapshot): TemplateResult | typeof nothing | null {
  const isOver = view.phase === 'over' && still.view.phase === 'over';
  const round = isOver && still.challenge?.kind === 'deal' ? still.challenge.rounds.at(-1) : undefined;
  return round ? lines('coachs', coachsDeeds(round), `Coach ${signedMoney(round.coachNet, 'USD')}`) : null;
}
