import manifest from '../package.json';

/** The API only grows: raise this package's minor version when a release adds to it. */
export const API_VERSION = manifest.version;
