import {
  confirmedMeanwhile,
  EVERY_RULE,
  type Policy,
  PRIORITY,
  registerPurpose,
  RULES,
  toldByHand,
} from '../delivery';
import { whyNoLongerIncluded } from '../people';

const readLapses: NonNullable<Policy['readLapses']> = async (tx, deliveries) => {
  const told = await toldByHand(tx, deliveries);
  const whyNot = await whyNoLongerIncluded(tx, deliveries);
  return (delivery) => (told.includes(delivery.id) ? 'Told by hand before it left' : whyNot(delivery));
};

export const BROADCAST = registerPurpose({
  purpose: 'Broadcast',
  label: 'Broadcast',
  priority: PRIORITY.ordinary,
  rules: EVERY_RULE,
  keepsQuietHours: true,
  privacy: 'None',
  readLapses,
});

/** It overrides every choice but STOP, which the carrier enforces. */
export const EMERGENCY = registerPurpose({
  purpose: 'Emergency',
  label: 'Emergency',
  priority: PRIORITY.emergency,
  rules: [RULES.notArchived, RULES.onProfile, RULES.notStopped],
  keepsQuietHours: false,
  privacy: 'None',
  async readLapses(tx, deliveries) {
    const confirmed = await confirmedMeanwhile(tx, deliveries);
    const whyNot = await readLapses(tx, deliveries);
    return (delivery) =>
      whyNot(delivery) ??
      (confirmed.includes(delivery.id) ? 'They confirmed before this call was made' : undefined);
  },
});
