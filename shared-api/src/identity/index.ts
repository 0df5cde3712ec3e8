export * from './exchange-calls';
export * from './portal-config';
export * from './session-calls';
export * from './session-rules';
export * from './sign-in-calls';
export * from './token-claims';
export * from './user-calls';
export * from './legacy-address';
