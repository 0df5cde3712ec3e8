import { type Html, html } from '../html';
import type { Visitor } from './portal-calls';

export const ASPX_SCRIPT_PATH = '/older-site/aspx.js';

/** The token is spent, and should not stay in the address or the history. */
export const aspxScript = `const url = new URL(location.href);
url.searchParams.delete('token');
history.replaceState(null, '', url);`;

const style = html`<style>
  body {
    margin: 0;
    background: #fbf8ee;
    color: #33260f;
    font:
      15px/1.5 Verdana,
      'DejaVu Sans',
      sans-serif;
  }
  header {
    padding: 12px 24px;
    border-bottom: 4px ridge #b08d3c;
    background: #f0dfa8;
    font:
      bold 20px Georgia,
      serif;
  }
  main {
    max-width: 44rem;
    padding: 20px 24px;
    overflow-wrap: anywhere;
  }
  h1 {
    margin: 0 0 12px;
    font:
      bold 22px Georgia,
      serif;
  }
  .stand-in {
    margin: 0 0 20px;
    padding: 10px 14px;
    border: 2px dashed #8a6a1c;
    background: #fff;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 20px;
    margin: 20px 0;
  }
  dt {
    font-weight: bold;
  }
  dd {
    margin: 0;
  }
  a {
    color: #0000c0;
  }
</style>`;

export function signedInView({ name, userName, account }: Visitor, path: string, backUrl: string): Html {
  return html`<h1>Signed in as ${name}</h1>
    <dl>
      <dt>User</dt>
      <dd>${userName}</dd>
      <dt>Account</dt>
      <dd>${account}</dd>
      <dt>Page</dt>
      <dd>${path}</dd>
    </dl>
    <p><a href="${backUrl}" target="_top">Back to Hearthline</a></p>`;
}

export function signedOutView(reason: string, signInUrl: string): Html {
  return html`<h1>You are not signed in</h1>
    <p>${reason}</p>
    <p><a href="${signInUrl}" target="_top">Sign in through Hearthline</a></p>`;
}

/** In a frame the portal supplies the surroundings, so the site leaves out its own. */
export function aspxPage(content: Html, isFramed: boolean): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Older site (sandbox stand-in)</title>
        <link rel="icon" href="data:," />
        <script src="${ASPX_SCRIPT_PATH}"></script>
        ${style}
      </head>
      <body>
        ${!isFramed && html`<header>Evergreen Staff Intranet</header>`}
        <main aria-label="Older site">
          <p class="stand-in">
            <strong>Sandbox stand-in.</strong> An installation with an older site shows that site's own page
            here. This one only shows whom the portal has signed in.
          </p>
          ${content}
        </main>
      </body>
    </html>`.markup;
}
