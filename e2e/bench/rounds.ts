import type { Player } from '../support/player';

/** The key for the table as it stands: enough to keep rounds coming, with hits and busts among them. */
const NEXT_KEY = `{
  const can = (id) => document.querySelector('[data-command=' + id + ']:not([aria-disabled])');
  const total = Number(document.querySelector('.hand .total')?.textContent.replace(/\\D/g, ''));
  can('getChips') ? 'g' : can('decline') ? 'n' : can('deal') ? 'Enter' : can('hit') && total < 15 ? 'h' : can('stand') ? 's' : '1';
}`;

/** Plays by key. With a `pause`, nothing else touches the page between a key and its answer. */
export async function playRounds(
  player: Player,
  rounds: number,
  pause?: () => Promise<unknown>,
): Promise<void> {
  for (let dealt = 0; dealt < rounds;) {
    const key = await player.page.evaluate<string>(NEXT_KEY);
    if (key === 'Enter') dealt++;
    await (pause ? player.press(key).then(pause) : player.play(key));
  }
}
