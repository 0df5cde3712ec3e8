export * from './channel-calls';
