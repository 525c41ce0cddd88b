import { ownNameOf } from "../locales/language.ts";
import { api } from "../net/api.ts";
import { useFetched } from "../net/fetched.ts";
import { Choice } from "../ui/fields.tsx";

interface LanguageChoiceProps {
  label: string;
  hint?: string;
  value: string;
  disabled?: boolean;
  onChange(code: string): unknown;
}

/** One of the languages that the server has words in. */
export function LanguageChoice(props: LanguageChoiceProps) {
  const codes = useFetched("server", api.server, { keepTrying: true }).answer?.languages ?? [props.value];
  const name = (code: string) => <span lang={code} translate={false}>{ownNameOf(code)}</span>;
  return (
    <div class="language-choice">
      <Choice {...props} options={codes.map((code) => [code, name(code)] as const)} />
    </div>
  );
}
