import './tables';

export { releasesModule } from './module';
