import { DEV_EVENTS_PATH, type DevState } from '@hearthline/platform/dev';
import type { RemoteBuild } from '@hearthline/platform/release';
import { create } from 'zustand';
import { takeNewBuild } from './dev-modules';

const ANSWER_WITHIN_MS = 5_000;

export const useDevSession = create<{ name?: string; problem?: string; isGone?: boolean }>(() => ({}));

let connection: Promise<RemoteBuild | undefined> | undefined;

/** What the routes and navigation were made from. */
const declarationOf = ({ name, container, routes, navigation, search, fills }: RemoteBuild) =>
  JSON.stringify([name, container, routes, navigation, search, fills]);

function listen(origin: string, settle: (build?: RemoteBuild) => void): void {
  let running: RemoteBuild | undefined;
  let hasStarted = false;
  let turn = Promise.resolve();

  function start(build?: RemoteBuild) {
    if (hasStarted) return;
    hasStarted = true;
    running = build && { ...build, baseUrl: origin };
    settle(running);
  }

  function take({ build, problem }: DevState) {
    useDevSession.setState({ name: build?.name, problem, isGone: false });
    if (!hasStarted) return start(build);
    if (!build || problem) return;
    if (!running || declarationOf(build) !== declarationOf(running)) return location.reload();
    turn = turn
      .then(() => takeNewBuild({ ...build, baseUrl: origin }))
      .then(
        () => useDevSession.setState({ problem: undefined }),
        (error: unknown) => useDevSession.setState({ problem: String(error) }),
      );
  }

  const events = new EventSource(origin + DEV_EVENTS_PATH);
  events.onmessage = ({ data }) => take(JSON.parse(data) as DevState);
  events.onerror = () => {
    useDevSession.setState({ isGone: true });
    start();
  };
  setTimeout(start, ANSWER_WITHIN_MS);
}

/** Follows a development server. Resolves to its remote, or to nothing when it has none to give yet. */
export function connectDevServer(origin: string): Promise<RemoteBuild | undefined> {
  return (connection ??= new Promise((resolve) => listen(origin, resolve)));
}
