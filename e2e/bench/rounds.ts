import type { Player } from '../support/player';

/** The key for the table as it stands: enough to keep rounds coming, with hits and busts among them. */
const NEXT_KEY = `{
  const can = (id) => document.querySelector('[data-command=' + id + ']:not([aria-disabled])');
  const total = Number(document.querySelector('.hand .total')?.textContent.replace(/\\D/g, ''));
  can('getChips') ? 'g' : can('decline') ? 'n' : can('deal') ? 'Enter' : can('hit') && total < 15 ? 'h' : can('stand') ? 's' : '1';
}`;

/** Plays by key. Each key follows the last one's answer, and whatever `between` waits for. */
export async function playRounds(
  player: Player,
  rounds: number,
  between?: () => Promise<unknown>,
): Promise<void> {
  for (let dealt = 0; dealt < rounds;) {
    const key = await player.page.evaluate<string>(NEXT_KEY);
    if (key === 'Enter') dealt++;
    await player.play(key);
    await between?.();
  }
}
