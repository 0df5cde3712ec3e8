export { FakeApi, type FakeRequest, refusal } from './fake-api';
export { routeRenderer } from './render-route';
export { searchIn } from './search-in';
export { signInAs, type TestUser } from './sign-in-as';
export type { TestFill } from './test-slots';
