import type { Answer } from '../../test-client';
import type { TestPortal, TestUser } from '../../test-portal';
import { MINUTE } from '../model/time';

/** A session ends after 16 idle minutes, and its token after 30 in any case. */
const [IDLE_LIMIT, TOKEN_LIMIT] = [15 * MINUTE, 28 * MINUTE];

/** One of the staff, who signs in again when the clock has jumped past their session. */
export class User {
  private signedInAt: number;
  private activeAt: number;

  constructor(
    private readonly portal: TestPortal,
    private session: TestUser,
  ) {
    this.signedInAt = this.activeAt = portal.clock.now().getTime();
  }

  /** Resolves with a refusal too. The path is under `/api/v2`. */
  async attempt(method: string, path: string, body?: unknown): Promise<Answer> {
    const now = this.portal.clock.now().getTime();
    if (now - this.activeAt > IDLE_LIMIT || now - this.signedInAt > TOKEN_LIMIT) {
      this.session = await this.portal.signIn(this.session.userName);
      this.signedInAt = now;
    }
    this.activeAt = now;
    const answer = await this.session.send(method, `/api/v2${path}`, body);
    if (answer.status >= 500 || answer.status === 401) throw refused(method, path, answer);
    return answer;
  }

  get = <Body>(path: string) => this.demand<Body>('GET', path);
  post = <Body>(path: string, body?: unknown) => this.demand<Body>('POST', path, body);
  put = (path: string, body: unknown) => this.demand('PUT', path, body);
  delete = (path: string) => this.demand('DELETE', path);

  private async demand<Body>(method: string, path: string, body?: unknown): Promise<Body> {
    const answer = await this.attempt(method, path, body);
    if (answer.status >= 300) throw refused(method, path, answer);
    return answer.body;
  }
}

const refused = (method: string, path: string, { status, body }: Answer) =>
  new Error(`${method} ${path} answered ${status}: ${body.Message}`);
