import type { BrowserContext } from '@playwright/test';
import { LEFT_OUT, type Versions } from './pins-file';

interface WatchedWindow {
  hearthline?: { running?: Versions };
  reportRunningVersions(running: Versions): void;
}

/** Runs in each page, so that what ran is known although the page has since reloaded or closed. */
function reportEachChange() {
  const page = window as unknown as WatchedWindow;
  let reported: string | undefined;
  new MutationObserver(() => {
    const running = page.hearthline?.running;
    if (!running || JSON.stringify(running) === reported) return;
    reported = JSON.stringify(running);
    page.reportRunningVersions(running);
  }).observe(document, { childList: true, subtree: true });
}

/** Learns which versions run in two ways: from what the host says, and from the files that browsers fetch. */
export class VersionWatch {
  readonly #reports: Versions[] = [];
  readonly #fetched: Versions[] = [];

  async watch(context: BrowserContext): Promise<void> {
    context.on('request', (request) => {
      const [, name, version] = /^\/remotes\/([^/]+)\/([^/]+)\//.exec(new URL(request.url()).pathname) ?? [];
      if (name && version) this.#fetched.push({ [name]: version });
    });
    await context.exposeFunction(
      'reportRunningVersions',
      (running: Versions) => void this.#reports.push(running),
    );
    await context.addInitScript(reportEachChange);
  }

  /** One line for each way in which what ran differs from these pins. */
  mismatches(pins: Versions): string[] {
    const lines = Object.entries(pins).flatMap(([name, pinned]) =>
      [
        ...this.#reports.map((running) => running[name] ?? LEFT_OUT),
        ...this.#fetched.flatMap((file) => file[name] ?? []),
      ]
        .filter((ran) => ran !== pinned)
        .map((ran) => `${name} is pinned to ${pinned}, but ${ran} ran`),
    );
    return [...new Set(lines)];
  }
}
