export { reportsModule } from './module';
export { firstTime } from './scheduled/timing';
export { tellByHand } from './reach/hand-notices';
