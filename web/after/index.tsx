import { Page } from "../shell/Page.tsx";

export function GamePage({ id }: { id: string }) {
  return (
    <Page title="A finished game">
      <h1>{id}</h1>
    </Page>
  );
}
