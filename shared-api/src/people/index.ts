export * from './group-calls';
export * from './import-calls';
export * from './profile';
export * from './profile-calls';
