export { reportsModule } from './module';
export { firstTime } from './scheduled/timing';
