export { reportsModule } from './module';
export { keepSchedulesOnWallClock } from './scheduled/keep-wall-clock';
export { firstTime } from './scheduled/timing';
export { tellByHand } from './reach/hand-notices';
