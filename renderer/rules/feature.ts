import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { HouseRulesDialog } from './house-rules';
import { HOUSE_RULES, TABLE_RULES } from './topics';

export const rulesFeature = (session: Session): Feature<'rules'> => ({
  elements: { 'vb-house-rules': HouseRulesDialog },
  topics: [TABLE_RULES, HOUSE_RULES],
  commands: { houseRules: () => session.open(HouseRulesDialog) },
});
