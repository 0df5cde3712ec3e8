export * from './installation-calls';
export * from './permissions';
export * from './settings-calls';
export * from './staff-calls';
