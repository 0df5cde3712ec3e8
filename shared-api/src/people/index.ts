export * from './group-calls';
export * from './import-calls';
export * from './profile';
export * from './profile-calls';
export * from './archive-calls';
export * from './consent-calls';
export * from './profile-part-calls';
export * from './reach';
