import type { DeliveryStatus } from '@hearthline/shared-api/reports';
import { StatusBadge, type Tone } from '@hearthline/shared-ui';
import {
  Check,
  CheckCheck,
  CircleHelp,
  Copy,
  type LucideIcon,
  Moon,
  PhoneCall,
  PhoneMissed,
  Send,
  Voicemail,
} from 'lucide-react';

const LOOKS: Record<DeliveryStatus, { tone: Tone; icon?: LucideIcon }> = {
  Queued: { tone: 'info' },
  Held: { tone: 'info', icon: Moon },
  Sending: { tone: 'info', icon: Send },
  Sent: { tone: 'success', icon: Check },
  Delivered: { tone: 'success', icon: CheckCheck },
  Answered: { tone: 'success', icon: PhoneCall },
  Voicemail: { tone: 'success', icon: Voicemail },
  NoAnswer: { tone: 'error', icon: PhoneMissed },
  Failed: { tone: 'error' },
  Skipped: { tone: 'neutral' },
  Duplicate: { tone: 'neutral', icon: Copy },
  Unknown: { tone: 'warning', icon: CircleHelp },
};

export const statusWord = (status: DeliveryStatus) => (status === 'NoAnswer' ? 'No answer' : status);

export function DeliveryStatusBadge({ status }: { status: DeliveryStatus }) {
  return <StatusBadge {...LOOKS[status]}>{statusWord(status)}</StatusBadge>;
}
