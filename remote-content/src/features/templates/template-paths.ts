import type { Template } from '@hearthline/shared-api/content';

export const editPath = ({ ID, EventType }: Pick<Template, 'ID' | 'EventType'>) =>
  EventType === 'Transaction'
    ? `/transactionaltemplates/${ID}/transactional`
    : `/templates/${ID}/edit/template`;

export const listPath = ({ EventType, IsDraft }: Pick<Template, 'EventType' | 'IsDraft'>) =>
  `${EventType === 'Transaction' ? '/transactionaltemplates' : '/templates'}${IsDraft ? '?isDraft=1' : ''}`;

/** The navigation state that `/templates/new` starts from. Without an account it is this one's. */
export interface TemplateSource {
  sourceTemplateId?: number;
  sourceTemplateType?: 'template' | 'transactional';
  sourceTemplateAccountId?: number;
}

/** Where the event wizard starts from a template: the arguments of `navigate`. */
export const toSchedule = ({ ID }: Pick<Template, 'ID'>) =>
  ['/events/create', { state: { sourceTemplateId: ID, sourceTemplateType: 'Template' } }] as const;
