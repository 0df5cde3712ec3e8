export { releasesModule } from './module';
