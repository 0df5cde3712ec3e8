import { CONFIG_ELEMENT_ID, type Release, RELEASE_ELEMENT_ID } from '@hearthline/platform/release';
import type { PortalConfig } from '@hearthline/shared-api/identity';

function readBlock(id: string): unknown {
  const text = document.getElementById(id)?.textContent;
  if (!text) throw new Error(`The page has no ${id} block. It must be served by the Hearthline server.`);
  return JSON.parse(text);
}

/** The release that this tab was opened with. */
export const readRelease = () => readBlock(RELEASE_ELEMENT_ID) as Release;

export const readPortalConfig = () => readBlock(CONFIG_ELEMENT_ID) as PortalConfig;
