import {
  contentOfTemplate,
  getTemplate,
  NO_RECIPIENTS,
  type TemplateDetail,
} from '@hearthline/shared-api/content';
import { blanksIn, validateEvent } from '@hearthline/shared-api/events';
import type { UserInfo } from '@hearthline/shared-api/identity';
import { callApi, isApiError } from '@hearthline/shared-auth';
import { draftOf, hasRecipients, valuesOf } from '@hearthline/shared-messages';

export type SendAction = 'now' | 'schedule';

/** The form of a scheduled event has a step for its recipients, so only Send Now needs the template's. */
function problemsOf(template: TemplateDetail, action: SendAction): string[] {
  const { EmailContent: email } = contentOfTemplate(template);
  return [
    template.IsDraft && 'This template is still a draft.',
    action === 'now' && !hasRecipients(template) && NO_RECIPIENTS,
    email &&
      !(email.From && email.Display && email.ReplyTo) &&
      'Email content must have email from address, sender name and reply to address.',
  ].filter((problem) => typeof problem === 'string');
}

/** Reads the template as it is now, and finds what would keep it from being sent once its blanks are filled. */
export async function checkTemplate(id: number, action: SendAction, info: UserInfo) {
  const template = await callApi(getTemplate, { params: { id } });
  const failures = problemsOf(template, action);
  if (failures.length > 0 || !hasRecipients(template)) return { template, failures };

  const blanks = Object.fromEntries(blanksIn(template).map((name) => [name, 'x']));
  try {
    await callApi(validateEvent, {
      body: draftOf({ ...valuesOf(template, info), blanks, SendNow: true }, ''),
    });
  } catch (error) {
    // A forecast that is not to be had holds up no send.
    if (isApiError(error) && [400, 404].includes(error.status))
      failures.push(...Object.values(error.body.ModelState ?? [[error.message]]).flat());
  }
  return { template, failures };
}
