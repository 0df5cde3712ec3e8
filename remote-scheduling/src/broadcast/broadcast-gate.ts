export const BROADCAST_GATE = { permission: 'Calendar Announcement:Create', feature: 'quick-broadcast' };
