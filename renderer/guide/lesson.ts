import type { CommandId } from '../../shared/commands';
import type { PracticeSetUp } from '../../shared/ipc/game';
import { VEGAS } from '../../shared/tables';
import type { TableView } from '../../shared/view';
import { howTo } from '../input/bindings';
import type { InputStyle } from '../session/store';
import { sentences } from '../words/sentences';

/** First 9 against a 10, which hits to 19 and wins. Then 11 against a 6, which doubles to 21. */
export const LESSON: PracticeSetUp = { table: VEGAS.id, bankroll: '100', cards: '5 T 4 7 T  6 6 5 K Q 9' };

export interface Step {
  /** What to do next. With none, the lesson is over. */
  command?: CommandId;
  text: string;
}

/** "click HIT, or press H", or the gesture for a player who is using those. */
function how(command: CommandId, control: string, { phase }: TableView, style: InputStyle): string {
  const gesture = style === 'gestures' && howTo(command, phase, style);
  return gesture || `click ${control}, or press ${howTo(command, phase, 'keys')}`;
}

/** `deals` counts the rounds dealt so far. */
export function stepAt(view: TableView, deals: number, style: InputStyle): Step {
  const ask = (command: CommandId, control: string, before: string): Step => ({
    command,
    text: sentences(before, how(command, control, view, style)),
  });
  const points = view.hands[0]?.total.points ?? 0;
  const finish = 'click Finish, or press W, to go to the real table';
  if (deals > 2 || (deals === 2 && view.phase === 'betting'))
    return { text: sentences('This is still a practice game', finish) };
  if (view.phase === 'betting')
    return view.bet === 0
      ? ask('chip5', 'the $5 chip', 'Every round starts with a bet. Put down $5')
      : ask('deal', 'DEAL', 'Your chips are on the bet line. Now for the cards');
  if (view.phase === 'over')
    return deals === 1
      ? ask(
          style === 'gestures' ? 'nextRound' : 'deal',
          'DEAL',
          "Your 19 beat the dealer's 17, so you won as much as you bet. There is one more move to learn",
        )
      : {
          text: sentences(
            'The dealer must draw to 16, and went bust. That is the game: bet, then hit, stand or double',
            finish,
          ),
        };
  if (deals === 1)
    return points < 17
      ? ask(
          'hit',
          'HIT',
          'The aim is to end nearer 21 than the dealer, without going over. Your cards make only 9, so take another',
        )
      : ask('stand', 'STAND', 'That makes 19. Another card would most likely take you over 21, so stop here');
  return view.refusals.double
    ? ask(
        'hit',
        'HIT',
        'With 11 you would double your bet for one last card, but you have too little left. Take a card anyway',
      )
    : ask(
        'double',
        'DOUBLE',
        'You have 11 against a weak 6. Doubling puts down a second bet, for exactly one more card',
      );
}
