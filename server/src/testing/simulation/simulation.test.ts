import { live } from './life';
import { inWords } from './story';
import { startPortal } from './world/portal';

const STEPS = 120;

test("a community's life breaks no invariant", async () => {
  const portal = await startPortal();
  const story = await live(portal, '3.3', STEPS).finally(() => portal.stop());
  if (story.failure) throw new Error(inWords(story));
  expect(story.steps).toHaveLength(STEPS);
}, 300_000);
