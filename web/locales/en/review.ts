export default {
  "page.title": "{game}: how it went",
  "page.fetching": "Fetching the game",
  "page.missing": "No game at this address",
  "page.missingWhy": "Check that the whole link was copied. A game gets its page once it has ended.",
  "page.start": "Start a game",
  "page.failed": "The game cannot be shown yet",
  "page.method": "How the figures are worked out",
  "offline": "The server is out of reach. This page will keep trying.",
  "retry": "Try again",

  "mover": "{standIn, select, null {{name} (or a stand-in)} true {{name}’s stand-in} other {{name}}}",
  "caveat.bot": "{level, select, easy {easy bot} normal {normal bot} other {expert bot}}",
  "caveat.gone": "{how, select, removed {was removed} other {left before the end}}",
  "caveat.botMoves": "a bot made {count, plural, one {# move} other {# moves}}",
  "caveat.someBotMoves": "{certain, select, true {a bot made some moves} other {a bot may have made some moves}}",
  "withNote": "{text} ({note})",

  "win.nobody": "{theGame, select, true {Nobody wins the game} other {Nobody wins}}",
  "win.player": "{theGame, select, true {{who} wins the game} other {{who} wins}}",
  "win.team": "{theGame, select, true {{who} win the game} other {{who} win}}",
  "win.shared": "{who} share the win",
  "win.many": "{count} players share the win",
  "outcome.cheer": "{winning}!",
  "outcome.everyone": "Everyone shares the win!",
  "outcome.minutes": "{count, plural, one {# minute} other {# minutes}}",
  "outcome.scores": "Final scores",
  "outcome.others": "{count, plural, one {One more player} other {# more players}}, by name",
  "outcome.reader": "Whose boards come first",
  "outcome.nobody": "Find your name",
  "outcome.points": "{score, plural, one {#<unseen> point</unseen>} other {#<unseen> points</unseen>}}",

  "summary.headline": "{game}: {headline}",
  "summary.side": "{who}: {score, plural, one {# point} other {# points}}",
  "summary.crowd": "{count} played.",
  "share.open": "Share the result",
  "share.download": "Download the record",
  "share.local": `
    <b>Only this computer can open the link.</b> For one that works on your wifi, start the server again with
    <command>wordroom serve --lan</command>. This game will still be here.
  `,
  "share.safe": "The message gives no answers away. Anyone who follows its link can see the whole game.",
  "share.copy": "Copy",

  "moments.title": "The big moments",
  "moments.watch": "Watch it<unseen>: {title}</unseen>",
  "moments.leaderLeft.title": "You have to stay to win",
  "moments.leaderLeft": `
    Nobody scored better than {gone}, who did not finish the game, so
    {anyWinner, select, true {the win went to {winners}} other {nobody won}}.
  `,
  "analysis.failed": "No analysis yet",
  "analysis.label": "Analysis",
  "analysis.progress": "Going over every move: {percent}%",
  "analysis.patience": "This takes a few seconds, and only the first time.",

  "replay.title": "Replay",
  "replay.viewer": "What the replay shows",
  "replay.everything": "Show everything",
  "replay.knew": "What {who} knew",
  "replay.previous": "Previous step",
  "replay.next": "Next step",
  "replay.play": "Play",
  "replay.pause": "Pause",
  "replay.step": "Step",
  "replay.placeSpoken": "{chapter}, step {step} of {steps}",
  "replay.place": "{chapter} · step {step} of {steps}",
  "replay.loading": "Setting the table",
  "replay.failed": "The replay did not load",
  "replay.keys":
    "<kbd>←</kbd> <kbd>→</kbd> step · <kbd>Space</kbd> plays · <kbd>Home</kbd> and <kbd>End</kbd> go to either end",
  "replay.jump": "Show in the replay",
  "replay.back": "Back to where you were",
} as const;
