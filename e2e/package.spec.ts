import { chromium, expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { packageApp } from '../build/setup/packaging';
import { isRoot } from '../build/setup/script';
import { Service } from '../build/setup/service';
import { projectRoot } from '../build/setup/tools';
import { gameInMidHand } from '../main/storage/testing';
import { USAGE } from '../shared/usage';
import { newFolder, writeSave, writeWindowSize } from './support/launch';
import { readSave } from './support/mid-hand';

const { version } = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'));
const output = (program, args, env) =>
  execFileSync(program, args, { encoding: 'utf8', env: { ...process.env, ...env }, stdio: 'pipe' }).trim();

test('the command that npm installs answers --version and --help', () => {
  const { bin } = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'));
  const launcher = join(projectRoot, bin['vegas-blackjack']);
  expect(output(process.execPath, [launcher, '--version'])).toBe(version);
  expect(output(process.execPath, [launcher, '--help'])).toBe(USAGE);
});

test.describe('the tar.gz, unpacked outside the checkout', () => {
  test.skip(process.platform !== 'linux', 'It is the package for Linux.');
  test.describe.configure({ mode: 'default' });
  const asRoot = isRoot ? ['--no-sandbox'] : [];
  let scratch, unpacked, program;

  test.beforeAll(() => {
    scratch = newFolder();
    packageApp(['tar.gz'], scratch, { ELECTRON_BUILDER_COMPRESSION_LEVEL: '1' });
    const archive = readdirSync(scratch).find((name) => name.endsWith('.tar.gz'));
    execFileSync('tar', ['-xzf', archive], { cwd: scratch });
    unpacked = join(scratch, archive.replace('.tar.gz', ''));
    program = join(unpacked, 'vegas-blackjack');
  });
  test.afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

  test('answers without a display, cannot be run as Node, and carries its notices', () => {
    expect(output(program, [...asRoot, '--help'], { DISPLAY: '' })).toBe(USAGE);
    expect(output(program, [...asRoot, '--version'], { ELECTRON_RUN_AS_NODE: '1' })).toBe(version);
    const files = [
      'vegas-blackjack.desktop',
      'vegas-blackjack.png',
      'LICENSES.chromium.html',
      'resources/LICENSE',
      'resources/THIRD-PARTY-NOTICES.md',
      'resources/licences/main/LICENCES.md',
      'resources/licences/renderer/LICENCES.md',
    ];
    expect(files.filter((file) => !existsSync(join(unpacked, file)))).toEqual([]);
  });

  test('plays a round, with the coach, the record, the fonts and Help', async () => {
    writeSave(scratch, gameInMidHand());
    writeWindowSize(scratch, { width: 640, height: 480 });
    // A fuse shuts the inspector that Playwright's launcher needs, so the page is reached over CDP.
    const app = new Service(program, [...asRoot, `--user-data-dir=${scratch}`, '--remote-debugging-port=0']);
    const browser = await chromium.connectOverCDP(
      await app.until(() => /ws:\S+(?=\n)/.exec(app.output)?.[0]),
    );
    await expect.poll(() => browser.contexts()[0].pages()).toHaveLength(1);
    const [page] = browser.contexts()[0].pages();
    const log = page.getByRole('log', { name: 'Messages' });
    await expect(page.getByRole('application', { name: 'Blackjack table' })).toBeFocused();

    await page.keyboard.press('c');
    await expect(log.locator('p').last()).toHaveText(/^Stand\./);
    await page.keyboard.type('s2');
    await expect(log).toContainText('Dealer had 9 and King, total 19.');
    await expect(page.getByLabel('Bankroll', { exact: true })).toHaveText('$85');
    expect(readSave(scratch).tables.vegas.bankroll).toBe(85_00);

    await page.getByRole('menuitem', { name: 'Coach', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Statistics' }).click();
    await expect(page.getByLabel('Rounds played', { exact: true })).toHaveText('1');

    await page.keyboard.press('F1');
    await expect(page.getByRole('heading', { name: 'How to Play' })).toBeVisible();
    const fonts = await page.evaluate(() =>
      Promise.all([...document.fonts].map(async (font) => (await font.load()).family)),
    );
    expect(new Set(fonts)).toEqual(new Set(['ChiKareGo2', 'FindersKeepers', 'Galmuri11']));

    app.stop();
    await app.ended;
  });
});
