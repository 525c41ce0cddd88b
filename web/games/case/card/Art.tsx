export function Art() {
  return (
    <div class="case-art">
      <span class="dossier-letter rogue">?</span>
    </div>
  );
}
