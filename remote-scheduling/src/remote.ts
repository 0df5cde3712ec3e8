import { defineRemote } from '@hearthline/platform';
import { listCalendarEntries, SEE_EVENTS, SEND_EVENTS } from '@hearthline/shared-api/events';
import { BROADCAST_GATE } from './broadcast/broadcast-gate';

const READ = { permission: 'Calendar:Read' };

export default defineRemote({
  name: 'scheduling',
  routes: [
    {
      path: '/calendar',
      title: 'Calendar',
      keywords: ['home', 'schedule', 'today'],
      module: './features/calendar/calendar-page',
      gate: READ,
      reads: [
        {
          call: listCalendarEntries,
          body: { startDate: '{weekStart}', endDate: '{weekEnd}', GroupIds: [], ProfileIds: [] },
        },
      ],
    },
    {
      path: '/events',
      title: 'Events',
      keywords: ['sent messages', 'broadcasts', 'results', 'proof'],
      module: './features/events/events-page',
      gate: READ,
    },
    {
      path: '/broadcast',
      title: 'New Broadcast',
      keywords: ['emergency', 'send a message', 'alert'],
      under: '/calendar',
      module: './features/new-broadcast/new-broadcast-page',
      gate: BROADCAST_GATE,
    },
    {
      path: '/events/create',
      title: 'New Event',
      module: './features/event-form/create-event-page',
      gate: SEND_EVENTS,
    },
    {
      path: '/events/:id/edit',
      title: 'Edit Event',
      module: './features/event-form/edit-event-page',
      gate: SEND_EVENTS,
    },
    {
      path: '/events/:id/occurrence/:date',
      title: 'Edit Occurrence',
      module: './features/event-form/edit-occurrence-page',
      gate: SEND_EVENTS,
    },
    {
      path: '/events/:id/correct/:date',
      title: 'Correct On Demand Message',
      module: './features/event-form/correct-on-demand-page',
      gate: SEND_EVENTS,
    },
    {
      path: '/events/:id/content',
      title: 'Message Content',
      module: './features/events/message-content-page',
      gate: SEE_EVENTS,
    },
    {
      path: '/events/:id/content/:date',
      title: 'Message Content',
      module: './features/events/message-content-page',
      gate: SEE_EVENTS,
    },
    {
      path: '/CalendarEvent',
      title: 'Select Message Template',
      under: '/calendar',
      module: './features/events/select-template-page',
      gate: SEND_EVENTS,
    },
    {
      path: '/CalendarEvent/:id/edit',
      title: 'Edit Event Details',
      module: './features/events/older-edit-page',
      gate: SEND_EVENTS,
    },
    {
      path: '/events/automatic',
      title: 'Automatic Events',
      keywords: ['birthdays', 'anniversary', 'anniversaries'],
      module: './features/automatic/automatic-page',
      gate: READ,
    },
    {
      path: '/events/automatic/new',
      title: 'New Automatic Event',
      module: './features/automatic/automatic-form-page',
      gate: SEND_EVENTS,
    },
    {
      path: '/events/automatic/:id/edit',
      title: 'Edit Automatic Event',
      module: './features/automatic/automatic-form-page',
      gate: SEND_EVENTS,
    },
    {
      path: '/events/survey',
      title: 'Surveys',
      keywords: ['polls', 'RSVP', 'answers'],
      module: './features/surveys/surveys-page',
      gate: READ,
    },
    {
      path: '/events/survey/new',
      title: 'New Survey',
      keywords: ['ask a question'],
      module: './features/event-form/survey-form-page',
      gate: SEND_EVENTS,
    },
    {
      path: '/events/survey/:id/edit',
      title: 'Edit Survey',
      module: './features/event-form/survey-form-page',
      gate: SEND_EVENTS,
    },
    {
      path: '/events/:id/answers/:date',
      title: 'Answers',
      under: '/events/survey',
      module: './features/surveys/answers-page',
      gate: SEE_EVENTS,
    },
    {
      path: '/administration/conference',
      title: 'Conference Call',
      module: './features/conference/conference-page',
      gate: READ,
    },
  ],
  navigation: [
    {
      label: 'Calendar',
      path: '/calendar',
      icon: 'calendar-days',
      section: 'Calendar',
      order: 10,
      bottomBar: 'Home',
    },
    { label: 'Events', path: '/events', icon: 'list-checks', section: 'Calendar', order: 12 },
    { label: 'Automatic Events', path: '/events/automatic', icon: 'cake', section: 'Calendar', order: 14 },
    { label: 'Surveys', path: '/events/survey', icon: 'vote', section: 'Calendar', order: 16 },
  ],
  fills: [
    {
      slot: 'header-action@1',
      module: './features/paused-channels/paused-channels-action',
      label: 'Paused channels',
      gate: { permission: ['Calendar:Read', 'Calendar Announcement:Create', 'Inbox:Create'] },
      order: -10,
    },
    {
      slot: 'header-action@1',
      module: './broadcast/broadcast-action',
      label: 'New Broadcast',
      gate: BROADCAST_GATE,
    },
    {
      slot: 'legacy-page@1',
      key: 'messagesettings/broadcast',
      keywords: ['quiet hours', 'do not call'],
      module: './features/message-settings/broadcast-setup',
      label: 'Broadcast Setup',
    },
    {
      slot: 'legacy-page@1',
      key: 'messagesettings/on-demand',
      keywords: ['on demand', 'call-in line', 'greeting'],
      module: './features/message-settings/on-demand-setup',
      label: 'OnDemand Setup',
    },
    {
      slot: 'legacy-page@1',
      key: 'messagesettings/automatic-events',
      module: './features/automatic/automatic-tab',
      label: 'Automatic Events',
    },
  ],
});
