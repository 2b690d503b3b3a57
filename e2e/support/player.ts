import { AxeBuilder } from '@axe-core/playwright';
import { once } from 'node:events';
import type { ElectronApplication, Locator, Page } from 'playwright';
import { PSEUDO_LANGUAGE } from '../../shared/catalogue/t';
import type { Platform } from '../../shared/controls/platform';
import type { Size } from '../../shared/controls/screen';
import { inPseudoLanguage } from './pseudo-language';
import { SMALL_DISPLAY } from './systems';
import { translated } from './translated';

declare global {
  /** In main: how many requests the page has made, and how many of them have been answered. */
  var requests: { made: number; answered: number };
  interface Window {
    /** What was handed to each speaker since the table appeared. */
    heard: { speaker: 'reader' | 'voice'; text: string; at: number }[];
  }
}

// As text, because the compiler's helpers do not exist in the page. Both speakers still get their words.
const LISTEN_IN = `{
  window.heard = [];
  const note = (speaker, text) => heard.push({ speaker, text, at: performance.now() });
  const { ariaNotify } = Element.prototype;
  if (ariaNotify) Element.prototype.ariaNotify = function (text, options) {
    note('reader', text.trim());
    ariaNotify.call(this, text, options);
  };
  for (const region of document.querySelectorAll('#announcement, #afterword'))
    new MutationObserver(() => note('reader', region.textContent.trim())).observe(region, { childList: true });
  const { speak } = SpeechSynthesis.prototype;
  SpeechSynthesis.prototype.speak = function (utterance) {
    note('voice', utterance.text);
    speak.call(this, utterance);
  };
}`;

const SUBMENUS: [string, RegExp][] = [
  ['Counting Cards', /^(Method|Counting Drill|Counter's|The Lab|Leave This)/],
  ['Export', /^Export /],
];

export const submenuOf = (item: string): string | undefined =>
  SUBMENUS.find(([, items]) => items.test(item))?.[0];

/** The real app, handled as a player would handle it: by accessible names, keys and what it says. */
export class Player {
  /** Exceptions that the page did not catch. */
  readonly errors: string[] = [];
  /** The speaker that answers are taken from. An own voice with nothing to speak through is echoed by the reader. */
  speaker?: 'reader' | 'voice';
  /** The code of the language in which names are looked for. */
  language = 'en';
  private readonly ended: Promise<unknown>;
  /** The game's own. On Windows, the process that Playwright holds is a shell. */
  private pid = NaN;

  constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
    readonly folder: string,

    readonly system: Platform,
  ) {
    this.ended = once(app.process(), 'exit');
    // Only a hang should fail by the clock.
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  /** Needed again only after the page has been loaded afresh. */
  async ready(): Promise<void> {
    await this.page.locator('[data-main-focus]:focus').waitFor();
    this.language = await this.page.evaluate(() => document.documentElement.lang);
    await this.page.evaluate(LISTEN_IN);
    // Not before main has started: an answer that has to wait behind that can be lost to the garbage collector.
    this.pid = await this.app.evaluate(() => process.pid);
  }

  /** How to find an English name in the language that the game is in. */
  named(english: string, { exact = true } = {}): string | RegExp {
    if (this.language === 'en') return english;
    return this.language === PSEUDO_LANGUAGE
      ? inPseudoLanguage(english, { exact })
      : translated(english, this.language, { exact });
  }

  get table(): Locator {
    return this.page.getByRole('application', { name: this.named('Blackjack table') });
  }

  get status(): Locator {
    return this.page.locator('.status');
  }

  get log(): Locator {
    return this.page.getByRole('log', { name: this.named('Messages') });
  }

  /** The newest message, in full. The status line has only what the felt does not show. */
  get latest(): Locator {
    return this.log.locator('p').last();
  }

  /** A labelled figure, such as Bankroll. */
  value(label: string): Locator {
    return this.page.getByLabel(this.named(label), { exact: true });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name: this.named(name), exact: true });
  }

  window(title: string): Locator {
    return this.page.getByRole('dialog', { name: this.named(title), exact: true });
  }

  /** Types keys without waiting for the game. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys)
      await this.page.keyboard.press(
        key.replace('ControlOrMeta', this.system === 'mac' ? 'Meta' : 'Control'),
      );
  }

  heard(speaker?: 'reader' | 'voice'): Promise<string[]> {
    return this.page.evaluate(
      (only) => window.heard.filter((each) => !only || each.speaker === only).map(({ text }) => text),
      speaker,
    );
  }

  /** All that was written to Messages. On a Mac and on Windows, a quick player's screen reader is told only the newest. */
  messages(): Promise<string[]> {
    return this.log.locator('p').allTextContents();
  }

  /** Does something, and gives the first thing that is said after it. */
  async answerTo(action: () => Promise<unknown>, speaker = this.speaker): Promise<string> {
    const before = await this.page.evaluate(() => window.heard.length);
    await action();
    const said = await this.page.waitForFunction(
      ({ from, only }) => window.heard.slice(from).find((each) => !only || each.speaker === only)?.text,
      { from: before, only: speaker },
      {
        polling: 5,
      },
    );
    // A handle that is kept would look like a leak in a long benchmark.
    return (await said.jsonValue().finally(() => said.dispose())) ?? '';
  }

  /** Types each key and waits for its answer. Gives the last. */
  async play(...keys: string[]): Promise<string> {
    let answer = '';
    for (const key of keys) answer = await this.answerTo(() => this.press(key));
    return answer;
  }

  /** From the drawn menu bar, by mouse. */
  async choose(menu: string, item: string): Promise<void> {
    await this.page
      .getByRole('menubar')
      .getByRole('menuitem', { name: this.named(menu), exact: true })
      .click();
    for (const holder of await this.page.locator('.menu-item[aria-haspopup]').all())
      if ((await this.menuRow(item).count()) === 0) await holder.click();
    await this.menuRow(item).click();
  }

  /** From the drawn menu bar, by keys alone. */
  async chooseByKeys(menu: string, item: string): Promise<void> {
    await this.press('F10');
    await this.page.locator('.menu-title:focus').waitFor();
    await this.pressUntil(
      'ArrowRight',
      this.page.getByRole('menuitem', { name: this.named(menu), exact: true }).first(),
    );
    const holder = submenuOf(item);
    if (holder) await this.pressUntil('ArrowDown', this.menuRow(holder)).then(() => this.press('ArrowRight'));
    await this.pressUntil('ArrowDown', this.menuRow(item));
    await this.press('Enter');
  }

  /** Presses a key, such as Tab, until something has the focus. */
  async pressUntil(key: string, target: Locator): Promise<void> {
    for (let presses = 0; presses < 60; presses++) {
      if ((await target.and(this.page.locator(':focus')).count()) > 0) return;
      await this.press(key);
    }
    throw new Error(`${key} never reached ${String(target)}`);
  }

  async resize({ width, height }: Size): Promise<void> {
    if (this.system !== 'linux' && (width > SMALL_DISPLAY.width || height > SMALL_DISPLAY.height))
      throw new Error('Only on Linux do the tests bring a display this large. Tag the test @linux.');
    if (this.isInChromium) await this.page.setViewportSize({ width, height });
    else
      await this.app.evaluate(
        ({ BrowserWindow }, size) =>
          BrowserWindow.getAllWindows()[0]?.setContentSize(size.width, size.height),
        { width, height },
      );
    await this.page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) < 2, width);
    // The page hears of its new size with the next frame.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Waits until main has answered every request, and the page has drawn the answers. */
  async settled(): Promise<void> {
    for (let made = -1; ;) {
      // This request changes nothing. It goes behind those that are on their way.
      await this.page.evaluate('blackjack.ask.progress().then(() => new Promise(requestAnimationFrame))');
      const now = await this.app.evaluate(() => requests);
      if (now.made === made + 1) return;
      made = now.answered === now.made ? now.made : -1;
    }
  }

  /** What axe objects to, as lines that can be read. */
  async violations(): Promise<string[]> {
    await this.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode(true).analyze();
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  }

  /** Ends the app with no chance to tidy up. */
  async kill(): Promise<void> {
    process.kill(this.pid, 'SIGKILL');
    await this.ended;
    await this.closePage();
  }

  async quit(): Promise<void> {
    await Promise.race([this.ended, this.app.close().catch(() => undefined)]);
    await this.ended;
    await this.closePage();
  }

  private get isInChromium(): boolean {
    return this.page.context() !== this.app.context();
  }

  private async closePage(): Promise<void> {
    if (this.isInChromium) await this.page.close();
  }

  private menuRow(item: string): Locator {
    return this.page
      .locator('.menu .menu-item')
      .filter({ hasText: this.named(item, { exact: false }) })
      .first();
  }
}
