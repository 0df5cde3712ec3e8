export * from './names';
export * from './pins';
export * from './registry';
export * from './release-calls';
