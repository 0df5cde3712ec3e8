import { createHash } from 'node:crypto';
import { BROWSER_IS_NEW_ENOUGH, OLDEST_BROWSERS } from '@hearthline/platform/manifest';

const oldest = Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name} ${parseFloat(version)}`);

export const TOO_OLD = 'This browser is too old for Hearthline';
export const WHAT_TO_USE = `Update it, or use another device. Hearthline works from ${new Intl.ListFormat('en').format(oldest)} on.`;

/** The last thing in the page. Stopping the load keeps the host's deferred script from running. */
const CHECK = `if(!${BROWSER_IS_NEW_ENOUGH}){document.getElementById("too-old").style.display="block";if(window.stop)window.stop()}`;

/** What lets the check run under the Content-Security-Policy. */
export const CHECK_SOURCE = `'sha256-${createHash('sha256').update(CHECK).digest('base64')}'`;

export const oldBrowserNotice = (style: string) =>
  `<section id="too-old" role="alert" style="display: none; ${style}"><h1>${TOO_OLD}</h1><p>${WHAT_TO_USE}</p></section><script>${CHECK}</script>`;
