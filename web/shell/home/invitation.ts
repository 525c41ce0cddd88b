/** The room that someone typed or pasted: its name, a link to it, or a message with such a link in it. */
export function readInvitation(text: string): { room: string; fragment: string } {
  const link = text.match(/https?:\/\/\S+/i)?.[0] ?? text;
  const [, part, fragment = ""] = link.match(/^(?:[^#]*\/)?r\/([^/?#]+)[^#]*(#name=\S*code=[\w-]+)?/) ?? [];
  if (!part) return { room: text.trim(), fragment };
  // What ends a sentence is never part of a room's name.
  return { room: decoded(part).replace(/[\s.,;:!?)\]>"'’”…]+$/, ""), fragment };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
