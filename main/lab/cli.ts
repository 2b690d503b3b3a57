import { join } from 'node:path';
import { answerInput } from '../odds/pipe';
import { answerLine } from './answer';

answerInput((line) => answerLine(line, join(__dirname, 'lab-worker.cjs')));
