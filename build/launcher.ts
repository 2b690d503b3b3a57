#!/usr/bin/env node
// The `vegas-blackjack` command of an install from npm or git. It is bundled into out/main.
import { join } from 'node:path';
import { printedAnswer } from '../main/shell/printed-answer';
import { ensureElectron } from './runtime';
import { launch, requireDisplay } from './setup/launch';
import { runScript } from './setup/script';

runScript(async () => {
  const options = process.argv.slice(2);
  const answer = printedAnswer(options);
  if (answer) return console.log(answer);
  requireDisplay();
  await launch(ensureElectron('player'), join(__dirname, '../..'), options);
});
