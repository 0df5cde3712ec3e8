import {
  contentOfTemplate,
  eventForTemplate,
  getTemplate,
  NO_RECIPIENTS,
  type TemplateDetail,
} from '@hearthline/shared-api/content';
import { blanksIn, fillBlanks, validateEvent } from '@hearthline/shared-api/events';
import { callApi, isApiError } from '@hearthline/shared-auth';

function problemsOf(template: TemplateDetail): string[] {
  const { EmailContent: email } = contentOfTemplate(template);
  return [
    template.IsDraft && 'This template is still a draft.',
    template.GroupIds.length + template.ProfileIds.length === 0 && NO_RECIPIENTS,
    email &&
      !(email.From && email.Display && email.ReplyTo) &&
      'Email content must have email from address, sender name and reply to address.',
  ].filter((problem) => typeof problem === 'string');
}

/** Reads the template as it is now, and finds what would keep it from being sent once its blanks are filled. */
export async function checkTemplate(id: number): Promise<{ template: TemplateDetail; failures: string[] }> {
  const template = await callApi(getTemplate, { params: { id } });
  const failures = problemsOf(template);
  if (failures.length > 0) return { template, failures };

  const event = eventForTemplate(template);
  const body = fillBlanks(event, Object.fromEntries(blanksIn(event).map((name) => [name, 'x'])));
  try {
    await callApi(validateEvent, { body });
  } catch (error) {
    // A forecast that is not to be had holds up no send.
    if (isApiError(error) && [400, 404].includes(error.status))
      failures.push(...Object.values(error.body.ModelState ?? [[error.message]]).flat());
  }
  return { template, failures };
}
