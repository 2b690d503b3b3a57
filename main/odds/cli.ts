import { answerLine } from './answer';
import { answerInput } from './pipe';

answerInput(answerLine);
