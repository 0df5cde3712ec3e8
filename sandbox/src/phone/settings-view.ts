import type { PartyScript, Pickup } from '../calls/party';
import type { Carrier } from '../carrier/carrier';
import { html, type Html } from '../html';
import type { BounceKind } from '../mail/bounce-reports';
import type { MailServer } from '../mail/mail-server';
import type { SmtpReply } from '../mail/replies';
import {
  ADDRESS_FAULTS,
  BOUNCES,
  CARRIER,
  CARRIER_FAULTS,
  type Choices,
  MAIL_SERVER,
  PICKUPS,
  SENDER_FAULTS,
  TIMINGS,
} from './choices';

type Options = [value: string, words: string][];

const optionsView = (options: Options, chosen = '') =>
  options.map(
    ([value, words]) =>
      html`<option data-key="${value}" value="${value}" ${value === chosen && 'selected'}>${words}</option>`,
  );

/** A fault that was typed, or set by code, may not be in the list. */
function faultOptions(faults: Choices, fault: SmtpReply | null | undefined) {
  const chosen = String(fault ?? '');
  const known = Object.entries(faults).map(([value, words]): Options[number] => [
    value,
    `${/^[\d .]+/.exec(value)?.[0].trim()} ${words}`,
  ]);
  const other: Options = chosen && !(chosen in faults) ? [[chosen, chosen]] : [];
  return optionsView([['', 'None'], ...other, ...known], chosen);
}

const choiceOptions = (choices: Choices, chosen?: string) => optionsView(Object.entries(choices), chosen);

/** Each choice is posted as soon as it is made, with the number or address that it is about. */
const setting = (label: string, name: string, options: Html[], subject = '') =>
  html`<label for="set-${name}">${label}</label>
    <select id="set-${name}" data-setting="${name}" data-subject="${subject}" data-live autocomplete="off">
      ${options}
    </select>`;

const typedSetting = (label: string, name: string, example: string, subject = '') =>
  html`<label for="type-${name}">${label}</label>
    <input
      id="type-${name}"
      data-setting="${name}"
      data-subject="${subject}"
      placeholder="${example}, then Enter"
      autocomplete="off"
    />`;

const panel = (id: string, title: string, state: string, content: Html[]) =>
  html`<details class="settings">
    <summary>
      ${title} <span id="${id}" data-live><small data-key="state">${state}</small></span>
    </summary>
    <div>${content}</div>
  </details>`;

export function numberSettings(number: string, manner: Pickup | PartyScript, fault: number | null) {
  const pickup = typeof manner === 'string' ? manner : 'listens';
  return panel('number-state', 'Behavior', fault ? `Fails with ${fault}` : PICKUPS[pickup], [
    setting('Calls', 'pickup', choiceOptions(PICKUPS, pickup), number),
    setting('Fault', 'number-fault', faultOptions(CARRIER_FAULTS, fault), number),
    typedSetting('Other code', 'number-fault', '30999', number),
  ]);
}

export function addressSettings(address: string, fault?: SmtpReply, bounce?: BounceKind) {
  const state = fault ? `Answers ${String(fault).slice(0, 3)}` : bounce ? BOUNCES[bounce] : 'Accepts mail';
  return panel('address-state', 'Behavior', state, [
    setting('Fault', 'address-fault', faultOptions(ADDRESS_FAULTS, fault), address),
    typedSetting('Other reply', 'address-fault', '550 5.2.1 Disabled', address),
    setting('Comes back', 'bounce', choiceOptions({ '': 'Nothing', ...BOUNCES }, bounce), address),
  ]);
}

const refusedSender = (from: string) =>
  html`<li data-key="${from}">
    <form data-setting-form="sender-fault">
      <input type="hidden" name="subject" value="${from}" />
      <input type="hidden" name="value" value="" />
      <span>Refusing ${from}</span> <button class="chip">Accept again</button>
    </form>
  </li>`;

const senderSettings = (refused: string[]) =>
  html`<form data-setting-form="sender-fault">
      <label for="sender">Refuse mail from</label>
      <input
        id="sender"
        name="subject"
        type="email"
        placeholder="office@example.org"
        autocomplete="off"
        required
      />
      <label for="sender-fault">Because</label>
      <span class="pair">
        <select id="sender-fault" name="value">
          ${optionsView(Object.entries(SENDER_FAULTS).map(([name, { words }]) => [name, words]))}
        </select>
        <button class="chip">Refuse</button>
      </span>
    </form>
    <ul id="refused-senders" data-live>
      ${refused.map(refusedSender)}
    </ul>`;

const ANY_MAILBOX = html`<form action="/phone">
  <label for="address">Any mailbox</label>
  <span class="pair">
    <input
      id="address"
      name="address"
      type="email"
      placeholder="ann@family.example"
      autocomplete="off"
      required
    />
    <button class="chip" aria-label="Show the mailbox">Show</button>
  </span>
</form>`;

export function providerSettings({ condition, fault }: Carrier, mailServer: MailServer) {
  const refused = [...mailServer.senderFaults.keys()];
  const troubles = [
    condition !== 'working' && CARRIER[condition],
    fault.code && `Fails with ${fault.code}`,
    mailServer.condition !== 'working' && MAIL_SERVER[mailServer.condition],
    refused.length > 0 && 'Refuses a sender',
  ].filter(Boolean);
  const state = troubles.length > 1 ? `${troubles.length} faults` : troubles[0] || 'Working';
  return panel('provider-state', 'Providers', state, [
    setting('Carrier', 'carrier', choiceOptions(CARRIER, condition)),
    setting('Fail everything', 'carrier-fault', faultOptions(CARRIER_FAULTS, fault.code)),
    typedSetting('With another code', 'carrier-fault', '30999'),
    setting('Report it', 'carrier-timing', choiceOptions(TIMINGS, fault.timing)),
    html`<hr />`,
    setting('Mail server', 'mail-server', choiceOptions(MAIL_SERVER, mailServer.condition)),
    senderSettings(refused),
    ANY_MAILBOX,
  ]);
}
