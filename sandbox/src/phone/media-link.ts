/** Where the page finds a file of the media store, without the carrier's credentials. */
export const mediaLink = (path: string) => `/phone/media?${new URLSearchParams({ path })}`;
