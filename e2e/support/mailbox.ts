import { expect } from '@playwright/test';
import type { Portal } from './portal';

/** The first link of the newest mail that the sandbox holds for an address, once it leads to `path`. */
export async function mailedLink(portal: Portal, address: string, path: string): Promise<string> {
  const read = async (at: string) => (await fetch(new URL(at, portal.phoneUrl))).text();
  let link = '';
  await expect(async () => {
    const [mail = ''] = /\/phone\/mail\/\d+/.exec(await read(`?${new URLSearchParams({ address })}`)) ?? [];
    link = /<a href="([^"]+)"/.exec(await read(mail))?.[1]?.replaceAll('&amp;', '&') ?? '';
    expect(link).toContain(portal.url + path);
  }).toPass({ timeout: 20_000 });
  return link;
}
