export default {
  "title": "Me",
  "name": "{who}",
  "cancel": "Cancel",

  "nobody.yet": "Nothing here yet",
  "nobody.yet.text":
    "Once you have played, your rooms, streaks and past games are here. There is nothing to sign up for.",
  "nobody.erased": "You have been erased",
  "nobody.erased.text": "Your name, chat and results are gone from the server, and this device is cleared.",
  "nobody.cleared": "This device is cleared",
  "nobody.cleared.text": `
    The server no longer knows its key. Either you have been erased, or another device signed this one out: if so,
    erase from there.
  `,
  "nobody.play": "Go and play",

  "rename.title": "Change name",
  "rename.label": "Your name",
  "rename.hint": "For the rooms that you join next. In a room that you are in already, change it from the menu.",
  "rename.submit": "Save",

  "puzzle.streak": "Streak",
  "puzzle.best_streak": "Best streak",
  "puzzle.played": "Played",
  "puzzle.solved": "Solved",
  "puzzle.chart": "{game, select, party {Rows used} other {Questions used}}",

  "games.title": "Past games",
  "games.wins": "{title} wins",
  "games.tally": "{won, number} of {played, number}",
  "games.won": "Won",
  "games.none": "Each game that you finish is listed here, with its replay.",
  "games.older": "Older games",

  "data.title": "Your devices and data",

  "move.title": "Move to a new phone",
  "move.hint": "One code brings everything.",
  "move.how": "Scan this with the new phone. Or open Me there, choose “Enter a key” and type it.",
  "move.qr": "QR code of your key",
  "move.copy": "Copy",
  "move.copied": "Key copied",
  "move.save": "Save",
  "move.file": "Your Wordroom key. Keep it to yourself.",
  "move.warning":
    "Whoever has this key can play as you. Keep a copy: if you lose this device, it is the only way back.",

  "enter.title": "Enter a key",
  "enter.hint": "If you have played elsewhere.",
  "enter.label": "Your key",
  "enter.where": "Your other device shows it in Me, under “Move to a new phone”.",
  "enter.empty": "Type the key from your other device: five groups of four",
  "enter.submit": "Continue",

  "offer.title": "Are you {who}?",
  "offer.fresh": "This device will get {who}’s rooms, streaks and games.",
  "offer.merge": `
    What you have played here as {mine} will join {who}’s rooms, streaks and games. No result is lost, and the two
    cannot be parted again.
  `,
  "offer.warning": `
    <b>Go on only if the key came from your own device.</b> Whoever else has it could use your seats and see your
    results.
  `,
  "offer.yes": "Yes, it is my key",
  "offer.done": "You are {who} on this device",
  "offer.already": "This device already has that key.",
  "offer.dead": "That key no longer works. Get the latest from your other device: in Me, under “Move to a new phone”.",

  "signOut.title": "Sign out other devices",
  "signOut.hint": "If a phone or your key is lost.",
  "signOut.ask": "Sign out other devices?",
  "signOut.text": `
    <p>Only this device will keep your seats and results.</p>
    <p>You get a new key and new rejoin codes, so any that you wrote down will stop working.</p>
  `,
  "signOut.yes": "Sign them out",
  "signOut.done": "Other devices are signed out, and your key is new",

  "export.title": "Export",
  "export.hint": "Download all that is kept about you.",

  "erase.title": "Erase",
  "erase.hint": "Remove yourself from this server.",
  "erase.ask": "Erase yourself for good?",
  "erase.text": `
    <p><b>What goes:</b> your name and chat in every room and game, your seats, your daily results and streaks, and
    all that Wordroom keeps on this device.</p>
    <p><b>What stays:</b> your moves in games with others, under the name “Someone”, and any backup that the host has
    already made.</p>
    <p>This cannot be undone.</p>
  `,
  "erase.yes": "Erase for good",

  "privacy.title": "Privacy",
  "privacy.server": "This server",
  "privacy.keepsFor": `
    Its host has set a limit on all of that. A room that goes unused for {days, plural, one {# day} other {# days}} is
    deleted, and so is a game that old. So are your name and results, if you do not play for that long.
  `,
  "privacy.contact": "To reach its host: {contact}",
  "privacy.text": `
    <p>Wordroom has no accounts, adverts or trackers. It runs on a computer that belongs to its host: whoever set up
    this address.</p>
    <h2>What is stored</h2>
    <p>The names that you type, your rooms, moves, chat and results, and when each happened. Your device keeps, in its
    storage and in cookies, your settings, the keys to your seats and results, and a random number by which a room knows
    a browser that its owner has removed.</p>
    <h2>Notifications</h2>
    <p>If you turn them on, Wordroom stores an address that your browser gives it, the kinds that you chose and your time
    zone, until you turn them off, sign that device out or erase yourself. They travel through a service run by your
    browser’s maker, which sees that this site sent one and when, but cannot read it. They name rooms, games and players,
    and never a word that was played.</p>
    <h2>For how long</h2>
    <p>Rooms, chat and games stay until the host prunes old ones. Your name and results stay until you erase them.</p>
    <h2>Who can see it</h2>
    <p>People in your rooms see your name, play, chat and daily results. Anyone who knows a room’s name can watch or
    join it unless it is locked, and anyone with a finished game’s link can replay it. The host can read the whole
    database.</p>
    <h2>Taking it back</h2>
    <p>In <link>Me</link> you can export all that is kept about you, or erase it. Backups made before an erasure still
    hold it.</p>
  `,
} as const;
