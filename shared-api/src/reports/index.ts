export * from './delivery-status';
export * from './event-result-calls';
export * from './report-calls';
export * from './reach';
export * from './proof-calls';
