export * from './content';
export * from './event-calls';
export * from './event';
