import type { TestClient } from './test-client';

export const PROFILES = '/api/v2/Profiles';
export const create = async (user: TestClient, ...profiles: object[]) =>
  (await user.post(PROFILES, profiles)).body;
export const read = async (user: TestClient, id: string) => (await user.get(`${PROFILES}/${id}/`)).body;
export const list = async (user: TestClient, query = {}) =>
  (await user.get(`${PROFILES}?${new URLSearchParams(query)}`)).body;
export const firstNames = async (user: TestClient, query = {}) =>
  (await list(user, query)).Profiles.map((one: { FirstName: string }) => one.FirstName);
export const groupsByName = async (user: TestClient) =>
  Object.fromEntries(
    (await user.get('/api/v2/groups')).body.map((group: { Name: string }) => [group.Name, group]),
  );
export const upload = (user: TestClient, file: string | Buffer, query = '') =>
  user.post(`${PROFILES}/import${query}`, Buffer.from(file), {
    'content-type': 'application/x-www-form-urlencoded',
  });
