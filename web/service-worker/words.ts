type Worded = [title: string, text: string];

/** The worker's words in one language, as the build gives them. A text still has its `{parameters}`. */
export interface Words {
  app: string;
  news: Record<string, Worded | undefined>;
  daily: Worded;
  offline: [title: string, text: string, retry: string];
  games: Record<string, string | undefined>;
}
