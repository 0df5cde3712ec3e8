import { type EventType, isAutomatic } from '@hearthline/shared-api/events';

export { resultsPath } from '@hearthline/shared-messages';
export const correctionPath = (id: number, date: string) => `/events/${id}/correct/${date}`;
export const answersPath = (id: number, date: string) => `/events/${id}/answers/${date}`;
export const occurrencePath = (id: number, date: string) => `/events/${id}/occurrence/${date}`;
export const contentPath = (id: number, date?: string) => `/events/${id}/content${date ? `/${date}` : ''}`;

export function editPath(id: number, type: EventType): string {
  if (isAutomatic(type)) return `/events/automatic/${id}/edit`;
  return type === 'SimpleSurvey' ? `/events/survey/${id}/edit` : `/events/${id}/edit`;
}

/** The navigation state of `/CalendarEvent`, which hands it on to `/events/create` with the template chosen. */
export interface NewEventState {
  sourceTemplateId?: number;
  /** `Blank` starts without a template. */
  sourceTemplateType?: 'Template' | 'Blank';
  StartDate?: string;
  SendTime?: string;
}
