import { join } from 'node:path';
import { runOnDisplay } from './setup/on-display';
import { runScript } from './setup/script';
import { projectRoot } from './setup/tools';

runScript(() => runOnDisplay([join(projectRoot, 'e2e', 'animation.ts')]));
