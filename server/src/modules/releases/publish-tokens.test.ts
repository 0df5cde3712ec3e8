import { remoteBuild } from '../../testing/builds';
import { API, registryForTests } from '../../testing/registry-calls';
import { createTestClient } from '../../testing/test-client';

const { portal, maple, publish, promote, rollBack, history } = registryForTests();

describe('a publish token', () => {
  test('works for its one remote, is stored hashed, and stops when revoked', async () => {
    const { Id, Token } = (await maple.root.post(`${API}/tokens`, { Name: 'own', Label: 'CI' })).body;
    const team = createTestClient(() => portal.url, Token);
    expect((await publish(remoteBuild('own', '1.0.0'), team)).status).toBe(200);
    expect((await promote('own', '1.0.0', team)).status).toBe(200);
    expect((await history())[0].By).toBe('Token "CI"');
    for (const answer of [
      await publish(remoteBuild('people', '7.0.0'), team),
      await promote('people', '1.0.0', team),
      await rollBack('people', team),
    ]) {
      expect(answer).toMatchObject({
        status: 403,
        body: { Message: 'This publish token is for own, not for people.' },
      });
    }
    expect([(await team.get(`${API}/tokens`)).status, (await team.get('/api/v2/Profiles')).status]).toEqual([
      401, 401,
    ]);

    const stored = await portal.context.database.acrossAccounts((tx) =>
      tx.selectFrom('publish_token').selectAll().execute(),
    );
    expect(JSON.stringify([stored, (await maple.root.get(`${API}/tokens`)).body])).not.toContain(
      Token.slice(4),
    );
    await maple.root.delete(`${API}/tokens/${Id}`);
    expect((await team.get(API)).body.Message).toBe('This publish token is unknown or has been revoked.');
    const { Entries } = (await maple.root.get('/api/v2/auditlog?scope=installation&search=revoked')).body;
    expect(Entries).toMatchObject([{ Details: { name: 'own', label: 'CI' } }]);
  });

  test("is not an Admin's to issue, nor is any release", async () => {
    expect((await maple.admin.post(`${API}/tokens`, { Name: 'own', Label: 'CI' })).status).toBe(403);
    expect((await promote('people', '1.0.0', maple.admin)).status).toBe(403);
  });
});
