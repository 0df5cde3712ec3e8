export { reportsModule } from './module';
export { keepSchedulesOnWallClock } from './scheduled/schedules';
export { firstTime } from './scheduled/timing';
export { tellByHand } from './reach/hand-notices';
