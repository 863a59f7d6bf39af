// A room's id in an address.

const nameOf = (pair: string): string => pair.split('=')[0];

/** This address for a room, or for none. The parameters that stay, stay as they are written. */
export function withRoomId(
  address: string,
  id: string | null,
  mayStay: (name: string) => boolean = () => true,
): string {
  const url = new URL(address);
  url.search = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && nameOf(pair) !== 'room' && mayStay(nameOf(pair)))
    .concat(id ? `room=${encodeURIComponent(id)}` : [])
    .join('&');
  return url.href;
}

/** Without any tail that a chat has added, such as the full stop after a link. */
export function readRoomId(value: unknown): string | null {
  const text = `${value ?? ''}`.trim();
  return text.match(/^[\da-f]{24}/)?.[0] ?? (text || null);
}

/** The link to send. The page's address may hold a token, so only what is known to be public stays. */
export function invitationTo(id: string, href?: string | null): string {
  const named = href && parse(href);
  if (named) return withRoomId(named.href, id);
  const link = document.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]');
  const canonical = link && parse(link.href);
  const query = canonical?.pathname === location.pathname ? canonical.search.slice(1) : '';
  const names = query.split('&').map(nameOf);
  return withRoomId(location.href.split('#')[0], id, (name) => names.includes(name));
}

function parse(address: string): URL | null {
  try {
    return new URL(address, document.baseURI);
  } catch {
    return null;
  }
}
