import { SHOWN_OUTCOME_LABELS, type ShownOutcome } from '@hearthline/shared-api/reports';
import { StatusBadge, type Tone } from '@hearthline/shared-ui';
import { Ban, Check, CheckCheck, Clock, type LucideIcon, MailQuestion, X } from 'lucide-react';

export const OUTCOME_LOOKS: Record<ShownOutcome, { tone: Tone; icon: LucideIcon; color: string }> = {
  Confirmed: { tone: 'success', icon: CheckCheck, color: 'var(--chakra-colors-green-700)' },
  Reached: { tone: 'success', icon: Check, color: 'var(--chakra-colors-green-500)' },
  Waiting: { tone: 'info', icon: Clock, color: 'var(--chakra-colors-brand-500)' },
  Mailed: { tone: 'warning', icon: MailQuestion, color: 'var(--chakra-colors-orange-500)' },
  NotReached: { tone: 'error', icon: X, color: 'var(--chakra-colors-red-500)' },
  NotTried: { tone: 'neutral', icon: Ban, color: 'var(--chakra-colors-gray-500)' },
};

export function OutcomeBadge({ outcome }: { outcome: ShownOutcome }) {
  const { tone, icon } = OUTCOME_LOOKS[outcome];
  return (
    <StatusBadge tone={tone} icon={icon}>
      {SHOWN_OUTCOME_LABELS[outcome]}
    </StatusBadge>
  );
}
