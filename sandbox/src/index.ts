export type { Call, IncomingText, Text } from './carrier/traffic';
export type { Mail } from './mail/mail-server';
export { startSandbox, type Sandbox, type SandboxOptions } from './start-sandbox';
