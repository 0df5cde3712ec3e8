import { expect } from '@playwright/test';
import { openApi } from '../support/api';

export const TEXT = { SMSContent: { Content: 'The road is closed today.' } };
export const MAIL = {
  EmailContent: {
    Display: 'Harbor View',
    From: 'news@harbor.example',
    ReplyTo: 'desk@harbor.example',
    Subject: 'Road closed',
    Content: btoa('<p>The road is closed today.</p>'),
  },
};

interface Row {
  Status: string;
  PhoneNumber: string;
  ToEmail: string;
}

/** Imports a roster into the demo's empty account, and sends to its families. */
export async function broadcastToFamilies(portalUrl: string, roster: Buffer, content: object) {
  const api = await openApi(portalUrl, 'harbor@demo.example');
  await api.post('/api/v2/Profiles/import', roster);
  const groups: { Id: number; Name: string }[] = await api.get('/api/v2/groups');
  const GroupIds = groups.filter(({ Name }) => Name === 'Family').map(({ Id }) => Id);
  const [event] = await api.post('/api/v2/event', [{ Name: 'Road', SendNow: true, GroupIds, ...content }]);
  const report = `/api/v2/reports/eventdetails/${event.ID}/${event.StartDate.replaceAll('-', '/')}`;
  const summary = (): Promise<{ Status: string }[]> => api.get(`${report}/summary`);

  return {
    rows: (channel: 'sms' | 'email'): Promise<Row[]> => api.get(`${report}/${channel}`),
    /** Resolves with the counts once nothing is waiting or in doubt. */
    async finished() {
      await expect
        .poll(async () => (await summary()).filter(({ Status }) => Status !== 'Complete'), {
          timeout: 180_000,
        })
        .toEqual([]);
      return summary();
    },
  };
}
export type FamilyBroadcast = Awaited<ReturnType<typeof broadcastToFamilies>>;
