import './tables';

export { createEvent } from './create-events';
export { keepWallClock } from './keep-wall-clock';
export { schedulingModule } from './module';
export { answerOnDemand } from './on-demand/line';
export { type Occurrence, readOccurrence, sourceOf } from './read-events';
export { describeSend, listResends, readFirstSend } from './resend/linked-sends';
export { resend } from './resend/resend';
export { resendChannelsOf } from './resend/same-words';
export { startOccurrence } from './start-occurrence';
export { unsentEventsFor } from './unsent-events';
export { unsentEventsMerging } from './unsent-events-merging';
export { missDueOccurrences } from './miss-due-occurrences';
