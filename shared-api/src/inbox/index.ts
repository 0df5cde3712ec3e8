export * from './inbox-calls';
