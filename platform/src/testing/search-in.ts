import type { Gate } from '@hearthline/shared-api';
import { callApi, getSession, missingFor } from '@hearthline/shared-auth';
import type { RemoteDeclaration } from '../declaration';
import { findPages, searchablePages, type SearchOption, searchSources } from '../search';
import { FakeApi } from './fake-api';
import { signInAs, type TestUser } from './sign-in-as';

/** What a remote's routes and sources give the portal's search for this text and user, under each heading. */
export async function searchIn(
  remote: RemoteDeclaration,
  text: string,
  { api = new FakeApi(), ...user }: TestUser & { api?: FakeApi } = {},
): Promise<Record<string, SearchOption[]>> {
  Object.assign(globalThis, { fetch: api.fetch });
  await signInAs(api, user);
  const passes = (gate: Gate) => !missingFor(getSession(), gate);

  const pages = findPages(searchablePages(remote, passes), text);
  const found: Record<string, SearchOption[]> = {
    Pages: pages.map(({ title, detail, address }) => ({ title, detail, address })),
  };
  for (const { label, call, optionsOf } of searchSources([remote], passes))
    found[label] = optionsOf(await callApi(call, { query: { search: text } }));
  return found;
}
