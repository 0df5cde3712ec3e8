import { PRIORITY, registerPurpose, RULES } from '../delivery';

/** Tells a shared phone for whom its answer was recorded. It answers what they have just written. */
export const RECEIPT = registerPurpose({
  purpose: 'Receipt',
  label: 'Answer receipt',
  priority: PRIORITY.reply,
  rules: [RULES.alive, RULES.onProfile, RULES.notStopped, RULES.noLikelyOptOut],
  keepsQuietHours: false,
  keepsSender: ({ sender }, ownLines) => ownLines.includes(sender),
  privacy: 'WithThread',
  permission: 'Inbox:Read',
});
