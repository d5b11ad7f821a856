// This file is also bundled for the browser, so it must not import Node modules.

/** Returns the last eight characters of a session id, which are enough to identify it in a listing. */
export const shortenSessionId = (id: string): string => id.slice(-8)
