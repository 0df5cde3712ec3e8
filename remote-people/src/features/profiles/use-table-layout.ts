import {
  getNamedSetting,
  PROFILE_LAYOUT_SETTING,
  saveNamedSetting,
} from '@hearthline/shared-api/administration';
import { useActiveSession, useApi } from '@hearthline/shared-auth';
import type { Send } from '@hearthline/shared-ui';
import { useState } from 'react';
import { type Layout, readLayout } from './table-layout';

const params = { name: PROFILE_LAYOUT_SETTING };

function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function remember(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    // Without storage, the layout lasts as long as the page.
  }
}

/** The user's own layout, which this browser keeps, or else the account's. */
export function useTableLayout(columnIds: string[]) {
  const { user, info } = useActiveSession();
  const key = `hearthline-profile-layout-${user.AccountId}-${user.nameid}`;
  const [own, setOwn] = useState(() => recall(key));
  const setting = useApi(getNamedSetting, { params });
  const usual = readLayout(setting.data ? setting.data.SettingValue : info.ProfileColumnsSetting, columnIds);

  function keep(text: string | null) {
    setOwn(text);
    remember(key, text);
  }

  return {
    layout: own ? readLayout(own, columnIds) : usual,
    usual,
    apply(layout: Layout) {
      const text = JSON.stringify(readLayout(JSON.stringify(layout), columnIds));
      // Whoever is back at the default follows it when it changes.
      keep(text === JSON.stringify(usual) ? null : text);
    },
    async saveAsDefault(layout: Layout, send: Send) {
      const body = { SettingName: PROFILE_LAYOUT_SETTING, SettingValue: JSON.stringify(layout) };
      await setting.mutate(await send(saveNamedSetting, { params, body }), { revalidate: false });
      keep(null);
    },
  };
}
export type TableLayout = ReturnType<typeof useTableLayout>;
