import { COACH_TOPICS } from '../coach/topics';
import { RECORD_TOPICS } from '../record/topics';
import { GESTURES, KEYS } from './controls';
import { DOUBLING, HOW_TO_PLAY, INSURANCE, PRACTICE, SPLITTING } from './playing';
import { SHAREWARE } from './shareware';
import { SEEING, SPEECH } from './speech';
import { TABLE_RULES } from './table-rules';
import type { Topic } from './topic';

export const TOPICS: readonly Topic[] = [
  HOW_TO_PLAY,
  DOUBLING,
  SPLITTING,
  INSURANCE,
  TABLE_RULES,
  PRACTICE,
  ...COACH_TOPICS,
  ...RECORD_TOPICS,
  KEYS,
  GESTURES,
  SPEECH,
  SEEING,
  SHAREWARE,
];
