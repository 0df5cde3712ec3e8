/** The last event of a stream whose token no longer opens it. Trying again with that token is pointless. */
export const STREAM_REFUSED = 'refused';
