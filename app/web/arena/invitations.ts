/** The page's address with a private room's name, or without any. */
export function addressOf(invitation: string | null): string {
  const address = new URL(location.pathname, location.origin);
  if (invitation !== null) address.searchParams.set('room', invitation);
  return address.href;
}

/** A link that was pasted into a sentence often brings the punctuation after it along. */
export function invitationIn(query: string): string | null {
  const name = new URLSearchParams(query).get('room') ?? '';
  return name.toLowerCase().replace(/^\W+|\W+$/g, '') || null;
}
