import { html, type Html } from '../html';
import { icon } from './icons';
import { filterRecipients, type Recipient, type RecipientFilter } from './recipients';
import { timeOfDay } from './time-of-day';

const MAX_LISTED = 100;
const KINDS = { '': 'All', number: 'Phones', address: 'Mailboxes' };

export function phoneLink(params: Record<string, string>): string {
  return `/phone?${new URLSearchParams(Object.entries(params).filter(([, value]) => value))}`;
}

export function recipientItem(recipient: Recipient, filter: RecipientFilter, openId?: string) {
  const { kind, id, label, channel, preview, at } = recipient;
  return html`<li data-key="${id}">
    <a
      class="recipient"
      href="${phoneLink({ [kind]: id, ...filter })}"
      aria-current="${String(id === openId)}"
    >
      <span class="badge ${channel}">${icon(channel)}</span>
      <strong>${label}</strong> ${timeOfDay(at)}
      <span class="preview">${preview}</span>
    </a>
  </li>`;
}

function summarize(found: number, all: number): string {
  if (all === 0) return 'Nothing has been sent yet.';
  if (found === 0) return 'Nothing matches.';
  if (found > MAX_LISTED) return `The newest ${MAX_LISTED} of ${found}. Search to find the others.`;
  return found === 1 ? '1 recipient' : `${found} recipients`;
}

export function directoryView(
  recipients: Recipient[],
  filter: RecipientFilter,
  providers: Html,
  openId?: string,
  problem?: string,
) {
  const found = filterRecipients(recipients, filter);
  return html`<section class="directory" aria-label="Recipients">
    <form id="filter" role="search" action="/phone">
      <input
        type="search"
        name="search"
        value="${filter.search}"
        aria-label="Search numbers, addresses and messages"
        placeholder="Search numbers, addresses and messages"
        autocomplete="off"
      />
      <div class="kinds" role="radiogroup" aria-label="Show">
        ${Object.entries(KINDS).map(
          ([kind, label]) =>
            html`<label
              ><input
                type="radio"
                name="kind"
                value="${kind}"
                ${kind === filter.kind && 'checked'}
              />${label}</label
            >`,
        )}
      </div>
    </form>
    <div id="found" data-live><p data-key="found">${summarize(found.length, recipients.length)}</p></div>
    <ul id="recipients" data-live>
      ${found.slice(0, MAX_LISTED).map((recipient) => recipientItem(recipient, filter, openId))}
    </ul>
    <form class="any-number" action="/phone">
      <label for="number">Text from any number</label>
      <input id="number" name="number" type="tel" placeholder="(202) 555-0142" autocomplete="off" required />
      <button>Open</button>
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
    </form>
    ${providers}
  </section>`;
}
