import type { Channel } from '@hearthline/shared-api/events';
import { type LucideIcon, Mail, MessageSquareText, Phone } from 'lucide-react';

/** How each channel looks, in the order that pages list them. */
export const CHANNEL_ICONS: Record<Channel, LucideIcon> = {
  SMS: MessageSquareText,
  Email: Mail,
  Voice: Phone,
};
