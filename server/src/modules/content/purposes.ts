import { EVERY_RULE, PRIORITY, registerPurpose, RULES } from '../delivery';

/** Nobody looks at this send before it goes, so it keeps to every choice that a broadcast keeps to. */
export const TRANSACTION = registerPurpose({
  purpose: 'Transaction',
  label: 'Transactional message',
  priority: PRIORITY.ordinary,
  rules: EVERY_RULE,
  keepsQuietHours: true,
  privacy: 'None',
});

/** To a user's own phone or address. */
export const TEST = registerPurpose({
  purpose: 'Test',
  label: 'Test',
  priority: PRIORITY.reply,
  rules: [RULES.onProfile],
  keepsQuietHours: false,
  privacy: 'None',
});
