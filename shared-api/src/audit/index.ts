export * from './audit-calls';
export * from './describe-action';
