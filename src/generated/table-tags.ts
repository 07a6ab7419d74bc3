// The build writes this file from src/games/list.json.
export const TABLE_TAGS: string[] = ['dice-cards-game', 'domino-table', 'shut-the-box', 'domino-qq', 'domino-42', 'mexican-train', 'chicken-foot'];
