import { hash } from '@node-rs/argon2';
import { TEST_PASSWORD, TestPortal } from '../../test-portal';

/** The real server and the sandbox, with no pace or limit that would only make a simulation wait. */
export async function startPortal(): Promise<TestPortal> {
  const portal = new TestPortal({
    environment: { SMS_PER_SECOND: '1e12', CALLS_PER_SECOND: '1e12', REQUESTS_PER_MINUTE: '1000000' },
    readsBounces: false,
    passwordHash: await hash(TEST_PASSWORD, { memoryCost: 8, timeCost: 1 }),
  });
  await portal.start();
  return portal;
}
