export { buildProject } from './build-project';
export { serveProject } from './serve-project';
