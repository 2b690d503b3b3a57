import { whyDimmed } from '../../shared/availability';
import { CHIP_COMMANDS, COMMANDS, type CommandId } from '../../shared/commands';
import { CHIPS } from '../../shared/money';
import type { Phase } from '../../shared/play';
import type { Snapshot } from '../../shared/snapshot';
import { eitherOf, withoutEllipsis } from '../../shared/words';
import { howTo } from '../input/bindings';
import type { InputStyle } from '../session/store';
import { sentences, type Part } from '../words/sentences';
import { Phrases } from './phrases';
import { verdict } from './verdict';

export const bankrollReport = (snapshot: Snapshot): string => sentences(new Phrases(snapshot).bankroll);

function handsReport({ view }: Snapshot, say: Phrases): string[] {
  return view.hands.map((hand, index) => {
    const name =
      view.hands.length === 1
        ? 'You have'
        : `Hand ${index + 1}${index === view.activeHand ? ', in play,' : ''} has`;
    const total = hand.result?.outcome === 'blackjack' ? 'blackjack' : say.total(hand);
    return `${name} ${say.cards(hand.cards)}: ${total}${hand.doubled ? ', doubled' : ''}`;
  });
}

/** The dealer's cards, the player's, the bet and the bankroll. */
export function tableReport(snapshot: Snapshot): string {
  const { view } = snapshot;
  const say = new Phrases(snapshot);
  const hands = handsReport(snapshot, say);
  const bet = view.bet > 0 ? `Bet ${say.money(view.bet)}` : 'No bet yet';
  if (view.phase === 'betting') return sentences(bet, say.bankroll);
  if (view.phase === 'over') return sentences(...hands, verdict(view, say), say.bankroll);
  const insured =
    view.phase === 'playing' && view.insurance
      ? `, with ${say.money(view.insurance.cost)} of it insurance`
      : '';
  return sentences(
    `Dealer shows ${say.upCard}`,
    ...hands,
    bet + insured,
    say.bankroll,
    insuranceQuestion(snapshot, say),
  );
}

export const insuranceQuestion = ({ view }: Snapshot, say: Phrases): Part =>
  view.phase === 'insurance' &&
  `Insurance${say.brief ? '' : ` for ${say.money(view.insurance?.cost ?? 0)}`}?`;

const CHOICES: Record<Phase, CommandId[]> = {
  betting: ['deal', 'repeatBet', 'typeBet', 'allIn', 'undoChip', 'clearBet'],
  insurance: ['insure', 'decline'],
  playing: ['hit', 'stand', 'double', 'split', 'surrender'],
  over: ['deal', 'nextRound', 'share'],
};

function chipPrompt(snapshot: Snapshot, style: InputStyle): Part {
  const count = CHIP_COMMANDS.filter(
    ({ id }) => !whyDimmed(id, snapshot) && howTo(id, 'betting', style),
  ).length;
  if (count === 0 || (style === 'gestures' && snapshot.view.phase !== 'betting')) return null;
  const either = (words: string[]): string => eitherOf(words.slice(0, count));
  const amounts = either(CHIPS.map((chip) => new Phrases(snapshot).money(chip)));
  const numbers = either(CHIPS.map((_, index) => `${index + 1}`));
  return `To add ${amounts}, ${style === 'keys' ? `press ${numbers}` : `tap with ${numbers} finger${count > 1 ? 's' : ''}`}`;
}

function options(ids: CommandId[], snapshot: Snapshot, style: InputStyle): Part[] {
  const { phase } = snapshot.view;
  return ids.map((id) => {
    const how = howTo(id, phase, style);
    const name = id === 'deal' && phase === 'over' ? 'Same bet again' : withoutEllipsis(COMMANDS[id].label);
    return how && !whyDimmed(id, snapshot) && `${name}: ${how}`;
  });
}

/** The short prompt that ends a message at the full length. */
export function prompt(snapshot: Snapshot, style: InputStyle): Part {
  const { phase, bet } = snapshot.view;
  if (phase === 'betting' && bet === 0) return chipPrompt(snapshot, style);
  const choices = CHOICES[phase].slice(0, phase === 'betting' ? 1 : undefined);
  return sentences(...options(choices, snapshot, style));
}

export const outOfChips = ({ view }: Snapshot, style: InputStyle): Part =>
  view.broke &&
  `You are out of chips. For more, free, ${style === 'keys' ? 'press ' : ''}${howTo('getChips', view.phase, style)}`;

export function whatNow(snapshot: Snapshot, style: InputStyle): string {
  return sentences(
    snapshot.view.phase === 'betting' && chipPrompt(snapshot, style),
    ...options(CHOICES[snapshot.view.phase], snapshot, style),
    snapshot.view.phase === 'over' && chipPrompt(snapshot, style),
    ...options(['getChips', 'status', 'advice'], snapshot, style),
    style === 'keys' && 'Help: F1. Menus: F10',
  );
}
