import { ask } from '../app/bridge';
import { game, money } from '../app/state';
import { inTurn } from '../app/turns';
import { showResult } from '../app/updates';
import { confirmFirst } from '../mac/confirm';

export function confirmNewGame(): void {
  const { table, view, practice } = game();
  confirmFirst({
    title: 'New Game',
    text: practice
      ? 'Start this practice game over, with the same cards on top?'
      : `Start over at ${table.name}? You will give up your ${money(view.bankroll + view.bet)} and get ${money(table.purse.start)} and a fresh shoe. Other tables are left as they are.`,
    action: 'New Game',
    proceed: () => inTurn(async () => showResult(await ask.newGame({ table: table.id, practice }))),
  });
}
