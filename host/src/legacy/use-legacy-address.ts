import { issueExchangeToken, legacyAddress } from '@hearthline/shared-api/identity';
import { callApi } from '@hearthline/shared-auth';
import { useEffect, useState } from 'react';

/**
 * The address that opens a page of the older site, signed in. It works once, so it is never cached: key the
 * caller by the path and the account.
 */
export function useLegacyAddress(legacyUrl: string, path: string) {
  const [outcome, setOutcome] = useState<{ address?: string; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let isWanted = true;
    callApi(issueExchangeToken, { body: { Origin: new URL(legacyUrl).origin } }).then(
      ({ Token }) => isWanted && setOutcome({ address: legacyAddress(legacyUrl, path, Token) }),
      (error: unknown) => isWanted && setOutcome({ error }),
    );
    return () => void (isWanted = false);
  }, [legacyUrl, path, attempt]);

  function retry() {
    setOutcome({});
    setAttempt(attempt + 1);
  }
  return { ...outcome, retry };
}
