const NAME = 'hearthline_user_name';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function savedUserName(): string {
  const cookie = document.cookie.split('; ').find((entry) => entry.startsWith(`${NAME}=`));
  return new URLSearchParams(cookie).get(NAME) ?? '';
}

/** An empty name forgets the saved one. */
export function saveUserName(userName: string): void {
  const secure = location.protocol === 'https:' ? '; Secure' : '';
  const entry = new URLSearchParams({ [NAME]: userName });
  document.cookie = `${entry}; Path=/; SameSite=Strict; Max-Age=${userName ? YEAR_SECONDS : 0}${secure}`;
}
