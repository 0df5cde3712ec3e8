import './tables';

export { createEvent } from './create-events';
export { keepWallClock } from './keep-wall-clock';
export { schedulingModule } from './module';
export { answerOnDemand } from './on-demand/line';
export { type Occurrence, readOccurrence, sourceOf } from './read-events';
export { startOccurrence } from './start-occurrence';
export { unsentEventsFor } from './unsent-events';
