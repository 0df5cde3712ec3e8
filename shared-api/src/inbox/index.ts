export * from './inbox-calls';
export * from './opt-out-calls';
export * from './texter';
export * from './search-calls';
