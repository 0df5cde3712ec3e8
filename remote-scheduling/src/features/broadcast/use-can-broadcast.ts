import { useGate } from '@hearthline/shared-auth';

export const useCanBroadcast = () =>
  useGate({ permission: 'Calendar Announcement:Create', feature: 'quick-broadcast' });
