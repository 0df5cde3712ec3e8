import type { Question } from '@hearthline/shared-api/events';
import escapeHtml from 'escape-html';
import type { FastifyInstance } from 'fastify';
import { after } from '../../../core/clock';
import type { Config } from '../../../core/config';
import type { Context } from '../../../core/context';
import { notFound } from '../../../core/http/refusal';
import {
  BUTTON_STYLE,
  type Delivery,
  idInLink,
  linkPath,
  linkTo,
  recordAnswer,
  sendPage,
  withDelivery,
} from '../../delivery';
import { readAccount } from '../../identity';
import { QUESTION_OPEN_FOR } from './open-questions';

/** What ends a mail that asks something: a link for each choice. */
export function answerLinks(config: Config, delivery: Delivery): string {
  const { choices = [], isConfirmation } = delivery.question ?? {};
  const links = choices.map(({ Keypress, Response }) => {
    const label = isConfirmation ? 'Confirm that you got this' : escapeHtml(Response);
    return `<p><a href="${linkTo(config, 'answer', delivery)}?key=${Keypress}" style="display: inline-block; text-decoration: none; ${BUTTON_STYLE}">${label}</a></p>`;
  });
  return links.join('');
}

function formFor({ choices, isConfirmation }: Question, chosen: unknown): string {
  const inputs = choices.map(({ Keypress, Response }) =>
    isConfirmation
      ? `<input type="hidden" name="key" value="${Keypress}">`
      : `<p><label><input type="radio" name="key" value="${Keypress}" required${Keypress === chosen ? ' checked' : ''}> ${escapeHtml(Response)}</label></p>`,
  );
  return `<form method="post">${inputs.join('')}<button style="${BUTTON_STYLE}">Confirm</button></form>`;
}

/** Scanners fetch every link, so only the page's button answers. */
export function addAnswerPage(app: FastifyInstance, context: Context): void {
  app.route<{ Params: { token: string }; Querystring: { key?: unknown }; Body?: { key?: unknown } }>({
    config: { access: 'public' },
    method: ['GET', 'POST'],
    url: linkPath('answer'),
    async handler({ method, params, query, body }, reply) {
      const id = idInLink(context.config, 'answer', params.token);
      const page = await withDelivery<[string, string, string?]>(context, id, async (tx, delivery) => {
        const { question, claimed_at, mail, response } = delivery;
        if (!question || !claimed_at) throw notFound('The link');
        const { community_name, name } = await readAccount(tx);
        const community = community_name || name;
        if (after(claimed_at, QUESTION_OPEN_FOR) <= tx.now)
          return ['This has closed', `Please contact ${community} if you still want to answer.`];

        const key = body?.key ?? query.key;
        const choice = question.choices.find(({ Keypress }) => Keypress === key);
        if (method === 'POST' && choice) {
          await recordAnswer(tx, id, choice, 'Link');
          return ['Thank you', `${community} has your answer: ${choice.Response}.`];
        }
        const asking = question.isConfirmation
          ? `Tell ${community} that you got this message.`
          : `Confirm your answer to ${community}.${response ? ` So far it is: ${response}.` : ''}`;
        return [mail?.subject ?? 'Your answer', asking, formFor(question, key)];
      });
      return sendPage(reply, ...page);
    },
  });
}
