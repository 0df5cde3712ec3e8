import { issueExchangeToken } from '@hearthline/shared-api/identity';
import { callApi } from '@hearthline/shared-auth';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import * as v from 'valibot';
import { StatusPage } from '../portal/status-page';
import { Waiting } from '../portal/waiting';
import { withToken } from './hand-over';

async function goBack(address: string): Promise<void> {
  if (!/^https?:\/\//.test(address) || !v.is(v.pipe(v.string(), v.url()), address))
    throw new Error('This link does not say which page to go back to.');
  const url = new URL(address);
  // The server refuses a site that is not configured, so this leads nowhere else.
  const { Token } = await callApi(issueExchangeToken, { body: { Origin: url.origin } });
  location.replace(withToken(url, Token));
}

/** Takes someone who has signed in back to the site that embeds the portal, with their session. */
export function EmbedSignInRoute() {
  const address = useSearchParams()[0].get('return') ?? '';
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => {
    goBack(address).catch((error: Error) => setRefusal(error.message));
  }, [address]);

  if (!refusal) return <Waiting label="Taking you back" />;
  return (
    <main>
      <StatusPage status={403} title="We cannot take you back" message={refusal} />
    </main>
  );
}
