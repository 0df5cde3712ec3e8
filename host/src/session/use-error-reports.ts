import { reportClientError } from '@hearthline/shared-api/identity';
import { callApi, type CallFailure, getSession, onCallFailure } from '@hearthline/shared-auth';
import { useEffect } from 'react';
import type { DataRouter } from 'react-router-dom';
import * as v from 'valibot';
import { releaseStore } from '../release/release-store';

/** A poll that keeps failing is reported this often. */
const REPEAT_AFTER_MS = 60_000;

function reportOf({ call, status, requestId }: CallFailure, route: string) {
  const { release, standIns } = releaseStore.getState();
  const remote = Object.values(release.remotes).find(({ routes }) =>
    routes.some(({ path }) => path === route),
  );
  return {
    Route: route.replaceAll('?', ''),
    Call: call.path.replace(/\?.*/s, ''),
    Status: status,
    // A proxy in front of the server may have answered with an id of its own.
    RequestId: v.is(reportClientError.body.entries.RequestId, requestId) ? requestId : null,
    Remote: remote?.name ?? 'host',
    Version: remote ? (standIns[remote.container] ?? remote.version) : release.host.version,
  };
}

/** Reports each refused call by its patterns alone: an address or a message may name a resident. */
export function useErrorReports(router: DataRouter): void {
  useEffect(() => {
    const reportedAt = new Map<string, number>();
    return onCallFailure((failure) => {
      const isOwn = failure.call.path === reportClientError.path;
      if (isOwn || failure.status === 401 || getSession().status !== 'signed-in') return;
      const body = reportOf(failure, router.state.matches.at(-1)?.route.path ?? '*');
      const key = `${body.Route} ${body.Call} ${body.Status}`;
      if (Date.now() - (reportedAt.get(key) ?? -Infinity) < REPEAT_AFTER_MS) return;
      reportedAt.set(key, Date.now());
      callApi(reportClientError, { body }).catch(() => undefined);
    });
  }, [router]);
}
