export * from './access';
export * from './answers';
export * from './config-calls';
export * from './patient';
export * from './patient-calls';
export * from './question-list-calls';
export * from './statuses';
export * from './survey-call-calls';
