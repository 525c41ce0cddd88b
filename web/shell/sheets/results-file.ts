import { roomApi } from "../../net/api.ts";
import { refusalFrom, throwOnceWorded, unreachable } from "../../net/refusal.ts";
import { saveFile } from "../../ui/copy.ts";

const TIMEOUT_MS = 30_000;
/** Reading an answer as text drops this mark, and Excel needs it. */
const UTF8_MARK = "\uFEFF";

export async function saveResults(room: string, token?: string): Promise<void> {
  // Where numbers have a decimal comma, a spreadsheet expects semicolons between cells.
  const separator = (0.5).toLocaleString(navigator.language).includes(",") ? "semicolon" : "comma";
  const response = await fetch(`${roomApi(room)}/results.csv?separator=${separator}`, {
    headers: { Authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  if (response?.ok) return saveFile(`${room}.csv`, UTF8_MARK + await response.text(), "text/csv");
  const answer = await response?.json().catch(() => null);
  return throwOnceWorded(answer?.code ? refusalFrom(answer) : unreachable());
}
