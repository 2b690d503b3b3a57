import type { Cents } from '../../shared/money';
import type { TableView } from '../../shared/view';
import type { Session } from '../session/session';

export function confirmNewGame(session: Session): void {
  const { table, view, practice, challenge } = session.game;
  const holdings = ({ bankroll, bet }: TableView): Cents => bankroll + bet;
  const question = session.mac.confirm({
    title: 'New Game',
    text: practice
      ? 'Start this practice game over, with the same cards on top?'
      : challenge
        ? `Start this ${challenge.kind} over, from its first round?`
        : `Start over at ${table.name}? You will give up your ${session.money(holdings(view))} and get ${session.money(table.purse.start)} and a fresh shoe. Other tables are left as they are.`,
    action: 'New Game',
    proceed: () =>
      session.inTurn(async () =>
        session.showResult(await session.ask.newGame({ table: table.id, practice })),
      ),
  });
  const { store } = session;
  session.closeWhenChanged(question, () => [store.sitting.value, holdings(store.game.view)]);
}
