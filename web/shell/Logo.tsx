/** A lit doorway. */
export function Logo() {
  return (
    <svg class="logo" viewBox="14 10 36 44" aria-hidden="true">
      <path d="M16 52V28a16 16 0 0 1 32 0v24z" />
      <path d="m22.5 29 4.5 15 5-11 5 11 4.5-15" />
    </svg>
  );
}
