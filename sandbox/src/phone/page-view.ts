import { html, type Html } from '../html';
import { directoryView, phoneLink, recipientItem } from './directory-view';
import { icon } from './icons';
import { showPhoneNumber } from './phone-number';
import { listRecipients, type Recipient, type RecipientFilter, type Sent } from './recipients';

const NOTIFICATIONS = 4;

/** The number or address that the phone shows. */
export interface OpenScreen {
  id: string;
  purpose: string;
  content: Html;
}

interface Page {
  sent: Sent;
  filter: RecipientFilter;
  portalUrl: string;
  providers: Html;
  open?: OpenScreen;
  problem?: string;
}

function tally(count: number, channel: Recipient['channel']) {
  return html`<li data-key="${channel}">
    ${icon(channel)} <strong>${count}</strong> ${channel}${count !== 1 && 's'}
  </li>`;
}

function lockScreen(recipients: Recipient[], filter: RecipientFilter) {
  return html`<div class="screen locked">
    <h2>Everyone’s phone</h2>
    <p>Send a broadcast from the portal and watch it arrive. Pick a recipient to read it and answer.</p>
    <ul id="notifications" data-live>
      ${recipients.slice(0, NOTIFICATIONS).map((recipient) => recipientItem(recipient, filter))}
    </ul>
  </div>`;
}

function openScreen({ id, purpose, content }: OpenScreen, filter: RecipientFilter) {
  return html`<div class="screen">
    <div class="screen-title">
      <a id="back" href="${phoneLink({ ...filter })}" aria-label="All recipients">${icon('back')}</a>
      <h2>${showPhoneNumber(id)}</h2>
      <small>${purpose}</small>
    </div>
    ${content}
    <p id="outcome" role="status"></p>
  </div>`;
}

export function pageView({ sent, filter, portalUrl, providers, open, problem }: Page) {
  const recipients = listRecipients(sent);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${open && `${showPhoneNumber(open.id)} · `}Sandbox phone · Hearthline</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/phone/style.css" />
        <script type="module" src="/phone/script.js"></script>
      </head>
      <body class="${open && 'open'}">
        <header>
          <div>
            <h1>Sandbox phone</h1>
            <p>What Hearthline sends lands here, and reaches no real person.</p>
          </div>
          <ul id="tallies" data-live>
            ${tally(sent.texts.length, 'text')} ${tally(sent.calls.length, 'call')}
            ${tally(sent.mails.length, 'mail')}
          </ul>
          <a href="${portalUrl}" target="_blank">${icon('home')} Open the portal</a>
        </header>
        <p id="offline" role="alert" hidden>
          The sandbox is not answering. This page catches up when it is back.
        </p>
        <main>
          ${directoryView(recipients, filter, providers, open?.id, problem)}
          <section class="device" aria-label="Phone">
            ${open ? openScreen(open, filter) : lockScreen(recipients, filter)}
          </section>
        </main>
      </body>
    </html>`;
}
