import type { RuleSystemId } from '@shared/campaign/schema/region'
import { temask } from '@shared/rules/temask/travel/system'
import type { RuleSystem } from './rule-system'

export const SYSTEMS: Record<RuleSystemId, RuleSystem> = {
  temask,
  underdark: temask,
  wilderness: temask,
  grimme: temask,
}
