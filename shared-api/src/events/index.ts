export * from './broadcast';
export * from './content';
export * from './event-calls';
export * from './event';
export * from './files';
export * from './forecast';
export * from './blanks';
