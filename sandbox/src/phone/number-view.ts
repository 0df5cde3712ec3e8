import { MAX_BODY_LENGTH, type Call, type Reply, type Text } from '../carrier/traffic';
import { html } from '../html';
import { callControls, callItem } from './call-view';
import { icon } from './icons';
import { mediaLink } from './media-link';
import { showPhoneNumber } from './phone-number';
import { timeOfDay } from './time-of-day';

const MAX_SHOWN = 200;

export interface Line {
  name: string;
  number: string;
}

interface NumberHistory {
  texts: Text[];
  calls: Call[];
  replies: Reply[];
}

const problem = (words: string) => html`· <span class="problem">${words}</span>`;

function textItem(text: Text, sender: string) {
  return html`<li data-key="${text.sid}">
    <p class="bubble">${text.body}</p>
    <small
      >${sender} · ${timeOfDay(text.at)}
      ${text.errorCode && problem(`Not delivered (${text.errorCode})`)}</small
    >
  </li>`;
}

export const wasAccepted = (portalStatus: number) => portalStatus >= 200 && portalStatus < 300;

function replyItem({ sid, body, mediaPaths, carrierAnswer, at, portalStatus }: Reply, line: string) {
  const accepted = portalStatus !== null && wasAccepted(portalStatus);
  return html`<li class="mine" data-key="${sid}">
      ${mediaPaths.map((path) => html`<img src="${mediaLink(path)}" alt="A picture from this phone" />`)}
      ${body && html`<p class="bubble">${body}</p>`}
      <small>To ${line} · ${timeOfDay(at)} ${accepted ? '· Delivered' : problem('Not delivered')}</small>
    </li>
    ${
      carrierAnswer &&
      html`<li data-key="${sid}-answer">
        <p class="bubble">${carrierAnswer}</p>
        <small>The carrier · ${timeOfDay(at)}</small>
      </li>`
    }`;
}

/** A phone's screen: its texts and calls in order, and a box to answer in. */
export function numberView(number: string, { texts, calls, replies }: NumberHistory, lines: Line[]) {
  const nameOf = (line: string) =>
    lines.find((known) => known.number === line)?.name ?? showPhoneNumber(line);
  const lineOf = (call: Call) => (call.direction === 'inbound' ? call.to : call.from);
  const items = [
    ...texts.map((text) => ({ ...text, line: text.from, view: textItem(text, nameOf(text.from)) })),
    ...calls.map((call) => ({ ...call, line: lineOf(call), view: callItem(call, nameOf(lineOf(call))) })),
    ...replies.map((reply) => ({ ...reply, line: reply.to, view: replyItem(reply, nameOf(reply.to)) })),
  ].sort((a, b) => a.sequence - b.sequence);
  const choices = new Set([...lines.map((line) => line.number), ...items.map((item) => item.line)]);
  const lastLine = items.at(-1)?.line;

  return html`<div class="scroller from-end" tabindex="0" role="log" aria-label="Texts and calls">
      <ol id="thread" class="thread" data-live>
        ${items.slice(-MAX_SHOWN).map((item) => item.view)}
        ${items.length === 0 && html`<li class="empty" data-key="empty">No texts or calls yet. Write the first.</li>`}
      </ol>
    </div>
    ${callControls(calls, (call) => nameOf(lineOf(call)))}
    <form id="reply" class="reply">
      <input type="hidden" name="from" value="${number}" />
      <div class="line">
        <label for="line">To</label>
        <select id="line" name="to" data-live required>
          ${[...choices].map(
            (line) =>
              html`<option data-key="${line}" value="${line}" ${line === lastLine && 'selected'}>
                ${nameOf(line)}
              </option>`,
          )}
        </select>
        <button type="button" id="dial" class="chip">${icon('call')} Call</button>
        <button type="button" id="stop" class="chip">STOP</button>
      </div>
      <label class="attach"
        >${icon('picture')}<input
          type="file"
          name="pictures"
          aria-label="Pictures"
          accept="image/png,image/jpeg,image/gif,image/webp"
          multiple
      /></label>
      <textarea
        name="body"
        rows="1"
        maxlength="${MAX_BODY_LENGTH}"
        aria-label="Reply"
        placeholder="Text message"
      ></textarea>
      <button class="send" aria-label="Send">${icon('send')}</button>
    </form>`;
}
