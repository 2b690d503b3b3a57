// A tournament or a Daily Deal follows from its code, so one that is killed must end as one that never was.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Player } from '../support/player';
import { audit, soundSave } from './audit';

export interface KilledChallenge {
  /** The request that opens it. */
  open: string;
  /** Its rounds so far, from the game's `progress`. */
  rounds: string;
}

export const tournamentOf = (code: string): KilledChallenge => ({
  open: `openTournament({ code: '${code}', venue: 'saloon', people: {} })`,
  rounds: 'progress.tournaments.at(-1).rounds.map(({ bets, chips }) => [bets, chips])',
});

export const dailyDealOf = (date: string): KilledChallenge => ({
  open: `openDaily({ date: '${date}' })`,
  rounds: 'progress.daily.answers',
});

/** Plays on to the end, always in the same way, and gives the rounds. It reports each as it is paid. */
const playOn = ({ open, rounds }: KilledChallenge, opens: boolean): string => `(async () => {
  const { ask } = window.blackjack;
  const roundsSoFar = async () => ((progress) => ${rounds})(await ask.progress());
  let { snapshot } = ${opens ? `(await ask.${open}).value` : 'await ask.changeSettings({})'};
  console.log('opened');
  for (let moves = 0; !snapshot.challenge.isOver && snapshot.challenge.answers?.length !== 10; moves++) {
    if (moves > 500) throw new Error('The challenge does not end.');
    const type = ['decline', 'split', 'stand', 'deal'].find((move) => !snapshot.view.refusals[move]);
    const update = await ask.play(type ? { type } : { type: 'setBet', amount: 1000 });
    snapshot = update.snapshot;
    if (update.events.some(({ type }) => type === 'settled')) console.log('paid ' + (await roundsSoFar()).length);
  }
  return roundsSoFar();
})()`;

/** Kills the game `ms` into the challenge. Gives the game that `restart` began, and whether the kill came before the end. */
export async function killInChallenge(
  player: Player,
  challenge: KilledChallenge,
  ms: number,
  restart: () => Promise<Player>,
): Promise<{ next: Player; wasUnderWay: boolean }> {
  let [paid, wasUnderWay] = [0, true];
  player.page.on('console', (message) => (paid = Number(/^paid (\d+)/.exec(message.text())?.[1] ?? paid)));
  const opened = player.page.waitForEvent('console', (message) => message.text() === 'opened');
  player.page.evaluate(playOn(challenge, true)).then(
    () => (wasUnderWay = false),
    () => undefined,
  );
  await opened;
  await sleep(ms);
  await player.kill();
  soundSave(player.folder);

  const next = await restart();
  try {
    const kept = await next.page.evaluate<unknown[]>(
      `blackjack.ask.progress().then((progress) => ${challenge.rounds})`,
    );
    assert(kept.length >= paid, 'A round that was paid has been lost.');
    const resumed = await next.page.evaluate(playOn(challenge, false));
    assert.deepEqual(
      resumed,
      await next.page.evaluate(playOn(challenge, true)),
      'The kill changed the challenge.',
    );
    await audit(next);
  } catch (error) {
    await next.quit();
    throw error;
  }
  return { next, wasUnderWay };
}
