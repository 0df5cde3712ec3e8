import type { Model } from '../model/model';
import { Violation } from '../violation';
import type { Traffic } from '../world/carrier-log';
import { checkFollowUpTraffic, opensCall } from './follow-up-traffic';
import { checkSendTraffic } from './send-traffic';

/** Takes the first that matches out of the list, and answers whether there was one. */
export function take<Thing>(list: Thing[], matches: (thing: Thing) => boolean): boolean {
  const at = list.findIndex(matches);
  return at >= 0 && list.splice(at, 1).length > 0;
}

/** Every message in the carrier's log must have a cause that the model knows. */
export function checkTraffic(model: Model, news: Traffic[]): void {
  const tried: string[] = [];
  const broadcastTo: string[] = [];
  for (const traffic of news) {
    const { channel, destination, words } = traffic;
    const isText = channel === 'SMS';
    if (isText && model.stopped.has(destination))
      throw new Violation(1, `The text "${words}" went to ${destination}, which has replied STOP.`);
    const mark = /notice\d+[a-z]*\d*/.exec(words)?.[0];
    if (mark) {
      broadcastTo.push(destination);
      checkSendTraffic(model, mark, traffic);
      continue;
    }
    const isOwed = take(model.owedTexts, (one) => one.number === destination && words.includes(one.words));
    const isReply =
      isText && !opensCall(traffic) && take(model.mayGetReply, (number) => number === destination);
    if (!checkFollowUpTraffic(model, traffic, isReply, tried) && !isOwed && !isReply)
      throw new Violation(2, `"${words}" went to ${destination} once more than anything called for.`);
  }
  // Messages that leave together reach the carrier in any order.
  for (const destination of broadcastTo) model.lastFollowedUp.delete(destination);
}
