import { PRIORITY, registerPurpose, RENUMBERED, RULES } from '../delivery';
import { readTextOwners } from './texters';

/** One person's answer to another, which needs only consent. */
export const INBOX = registerPurpose({
  purpose: 'Inbox',
  label: 'Inbox text',
  priority: PRIORITY.reply,
  rules: [RULES.notStopped],
  keepsQuietHours: false,
  privacy: 'WithThread',
  async readLapses(tx, deliveries) {
    const numbers = deliveries.map(({ destination }) => destination);
    const ownersOf = await readTextOwners(tx, numbers);
    return ({ destination, profile_id }) => {
      const owner = ownersOf(destination).find(({ contact }) => contact.profileId === profile_id);
      if (!owner) return RENUMBERED;
      return owner.takesTexts ? undefined : 'Not opted in to texts';
    };
  },
  keepsSender: ({ sender }, ownLines) => ownLines.includes(sender),
  isReplacedOnFailure: true,
  permission: 'Inbox:Read',
});
